// Regenerates tagged.txt.br. It needs the Debian packages apertium-spa-cat and lttoolbox.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import wordList from 'an-array-of-spanish-words/index.json' with { type: 'json' };
import { isPlayable, spellerForms } from './speller.ts';
import { writeTagged, type Tagged } from './tagged.ts';

const ANALYSER = '/usr/share/apertium/apertium-spa-cat/spa-cat.automorf.bin';
if (!existsSync(ANALYSER)) throw new Error(`${ANALYSER} is missing: install apertium-spa-cat and lttoolbox`);

const ACCENTED: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'úü' };

/** The word list has no accents, so the analyser is asked for each place where one could go. */
function spellingsOf(word: string): string[] {
  const accented = word
    .split('')
    .flatMap((letter, at) =>
      (ACCENTED[letter] ?? '').split('').map((mark) => word.slice(0, at) + mark + word.slice(at + 1)),
    );
  return [word, ...accented];
}

function tagOf(analysis: string): string {
  if (/<(np|acr|abbr|web)>/.test(analysis)) return '';
  const part = /<(\w+)>/.exec(analysis)?.[1] ?? '';
  if (part.startsWith('vb')) return /<vblex><pp>/.test(analysis) ? 'p' : 'v';
  return { n: 'n', adj: 'a', '': '' }[part] ?? 'o';
}

// Only what a speller or a word list holds is asked, which keeps out the analyser's symbols and English.
const candidates = new Set([
  ...spellerForms().map(({ spelling }) => spelling),
  ...(wordList as string[]).filter(isPlayable).flatMap(spellingsOf),
]);
const output = execFileSync('lt-proc', ['-a', ANALYSER], {
  // The stop keeps two neighbours from being read as one phrase.
  input: [...candidates].join(' .\n'),
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
});

const tagged: Tagged = new Map();
for (const [, spelling = '', analyses = ''] of output.matchAll(/^\^([^/$]+)\/([^$]+)\$/gm)) {
  const tags = [...new Set(analyses.split('/').map(tagOf))].sort().join('');
  if (tags && candidates.has(spelling)) tagged.set(spelling, tags);
}
writeTagged(tagged);
console.log(`${tagged.size} of ${candidates.size} spellings are tagged`);
