import commonWords from '@zxcvbn-ts/language-es-es/src/commonWords.json' with { type: 'json' };
import { foldSpanish } from '../../../src-shared/core/letters.ts';
import { readLines } from './exceptions.ts';
import { isPlayable } from './speller.ts';

export const SAMPLE = 5000;

/**
 * Which of the commonest nouns, adjectives and verbs in subtitles are refused. No tagger picks them: every
 * word counts as one, unless not-content.txt lists it.
 */
export function missesAmong(accepted: ReadonlySet<string>): string[] {
  const notContent = new Set(readLines('not-content.txt').flatMap((line) => line.split(' ')));
  return commonWords
    .filter((spelling) => isPlayable(spelling) && !notContent.has(spelling))
    .slice(0, SAMPLE)
    .filter((spelling) => !accepted.has(foldSpanish(spelling)));
}
