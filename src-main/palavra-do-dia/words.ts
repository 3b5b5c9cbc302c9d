import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dictionary } from '../dictionary/dictionary.ts';

/** As they are written, in the order of their first days. */
export function readAnswers(resources: string): string[] {
  return readFileSync(join(resources, 'palavra-do-dia', 'answers.txt'), 'utf8')
    .trim()
    .split(/\s+/);
}

/** The dictionary's keys keep the cedilla, so each C of a plain word may be either letter. */
export function spellPlain(dictionary: Dictionary, word: string): string | undefined {
  const keys = Array.from(word).reduce(
    (starts, letter) =>
      starts.flatMap((start) => (letter === 'C' ? [`${start}C`, `${start}Ç`] : start + letter)),
    [''],
  );
  return keys.flatMap((key) => dictionary.lookUp(key))[0]?.spelling;
}
