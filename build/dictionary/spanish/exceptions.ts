import { readFileSync } from 'node:fs';

/** The lines of a file of this folder, without comments. */
export function readLines(name: string): string[] {
  return readFileSync(new URL(name, import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
}

/** The lines `LABEL: word word…` of a file, as pairs of a word and its label. */
export function readLabels(name: string): [word: string, label: string][] {
  return readLines(name).flatMap((line) => {
    const [label = '', words = ''] = line.split(': ');
    return words.split(' ').map((word): [string, string] => [word, label]);
  });
}
