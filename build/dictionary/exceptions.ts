import { readFileSync } from 'node:fs';
import { parseRoot, type Root } from './hunspell.ts';

export interface Exceptions {
  /** Roots in VERO's notation, each with the lemma that it stands for, if it is not its own. */
  added: (Root & { lemma?: string })[];
  removed: Root[];
}

export function parseExceptions(text: string): Exceptions {
  const exceptions: Exceptions = { added: [], removed: [] };
  text.split(/\r?\n/).forEach((line, index) => {
    if (line.trim() === '' || line.startsWith('#')) return;
    const [, sign, entry, lemma] = /^([+-])(\S+)(?: \((\S+)\))?: \S/.exec(line) ?? [];
    if (!entry)
      throw new Error(`exceptions.txt, line ${index + 1}: expected "+word: reason" or "-word: reason"`);
    if (sign === '-') exceptions.removed.push(parseRoot(entry));
    else exceptions.added.push({ ...parseRoot(entry), lemma });
  });
  return exceptions;
}

export function readExceptions(): Exceptions {
  return parseExceptions(readFileSync(new URL('exceptions.txt', import.meta.url), 'utf8'));
}
