import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

export interface Thesaurus {
  /** The synonyms of a spelling, closest first. */
  synonymsOf(spelling: string): string[];
  headwords(): string[];
}

/** The file has a line for each headword, followed by its synonyms. One string takes far less memory than a map. */
export function readThesaurus(file: string): Thesaurus {
  const text = `\n${brotliDecompressSync(readFileSync(file)).toString()}\n`;
  return {
    synonymsOf(spelling) {
      const start = text.indexOf(`\n${spelling} `);
      return start < 0
        ? []
        : text.slice(start + spelling.length + 2, text.indexOf('\n', start + 1)).split(' ');
    },
    headwords: () => text.match(/^\S+/gm) ?? [],
  };
}
