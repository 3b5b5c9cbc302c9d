// The part of Hunspell's format that VERO uses. Ready-made expanders give bare words, and take ten
// times as long; cleaning the list needs the root and the rule behind each form.

export interface Root {
  word: string;
  /** One character a flag. */
  flags: string;
}

export interface Affix {
  flag: string;
  strip: string;
  add: string;
  condition: RegExp;
}

export function parseRoot(line: string): Root {
  const [word = '', flags = ''] = line.trim().split('/');
  return { word, flags };
}

export function parseRoots(dic: string): Root[] {
  // The first line is a count.
  return dic.trim().split('\n').slice(1).map(parseRoot);
}

export function parseAffixes(aff: string, kind: 'PFX' | 'SFX'): Affix[] {
  return aff.split('\n').flatMap((line) => {
    const [type, flag, strip, add, condition] = line.trim().split(/\s+/);
    // A flag's header has no fifth field.
    if (type !== kind || !flag || !strip || !add || !condition) return [];
    return {
      flag,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      condition: new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`),
    };
  });
}

export function addSuffix(word: string, { strip, add, condition }: Affix): string | undefined {
  if (!word.endsWith(strip) || !condition.test(word)) return undefined;
  return word.slice(0, word.length - strip.length) + add;
}

export function addPrefix(word: string, { strip, add, condition }: Affix): string | undefined {
  if (!word.startsWith(strip) || !condition.test(word)) return undefined;
  return add + word.slice(strip.length);
}
