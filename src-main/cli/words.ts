import type { Command } from './command.ts';
import { LEXICON_USAGE, openLexicon } from './lexicons.ts';
import { printLines } from './streams.ts';

export const words: Command = {
  usage: LEXICON_USAGE,
  summary: 'List every playable word',
  details: 'Prints one word a line, sorted, as the tiles spell it: upper case, no accents, Ç or Ñ kept.',
  options: ['lexicon'],
  takesOperands: false,

  async run({ options }) {
    const lexicon = openLexicon(options.lexicon);
    try {
      await printLines(lexicon.words());
      return 0;
    } finally {
      lexicon.close();
    }
  },
};
