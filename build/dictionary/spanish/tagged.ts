// Apertium's analyses, kept in the repository so that set-up needs npm alone. The table is GPL, not MIT:
// see resources/dictionary/spanish.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

const FILE = new URL('tagged.txt.br', import.meta.url);

/** By spelling, a letter for each class: noun, adjective, verb, participle, or `o` for any other. */
export type Tagged = Map<string, string>;

export function readTagged(): Tagged {
  const lines = brotliDecompressSync(readFileSync(FILE)).toString().split('\n');
  return new Map(lines.map((line) => line.split(' ') as [string, string]));
}

export function writeTagged(tagged: Tagged): void {
  const lines = [...tagged].map(([spelling, tags]) => `${spelling} ${tags}`).sort();
  writeFileSync(FILE, brotliCompressSync(lines.join('\n')));
}
