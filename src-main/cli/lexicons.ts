import { foldPortuguese } from '../../src-shared/core/letters.ts';
import { openDictionary } from '../dictionary/dictionary.ts';
import { PORTUGUESE_FILE } from '../dictionary/location.ts';

export interface Lexicon {
  /** What `check` prints of a word as a person typed it; nothing when it is not a word. */
  describe(word: string): string[];
  words(): Iterable<string>;
  close(): void;
}

const LEXICONS = new Map([['pt', openPortuguese]]);

export const LEXICON_USAGE = `[--lexicon ${[...LEXICONS.keys()].join('|')}]`;

export function openLexicon(name = 'pt'): Lexicon {
  const open = LEXICONS.get(name);
  if (!open) throw new Error(`unknown lexicon "${name}"; choose from: ${[...LEXICONS.keys()].join(', ')}`);
  return open();
}

function openPortuguese(): Lexicon {
  const dictionary = openDictionary(PORTUGUESE_FILE);
  return {
    describe: (word) => dictionary.lookUp(foldPortuguese(word)).map(({ spelling }) => spelling),
    words: () => dictionary.keys(),
    close: () => dictionary.close(),
  };
}
