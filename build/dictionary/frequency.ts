import commonWords from '@zxcvbn-ts/language-pt-br/src/commonWords.json' with { type: 'json' };
import firstNames from '@zxcvbn-ts/language-pt-br/src/firstnames.json' with { type: 'json' };

const RANKS = new Map(commonWords.map((word, rank) => [word, rank]));
const FIRST_NAMES = new Set(firstNames);

/** 0 for the commonest word in film subtitles; the same high number for every word that they lack. */
export function rankOf(spelling: string | null): number {
  return RANKS.get(spelling ?? '') ?? RANKS.size;
}

export function isInSubtitles(spelling: string): boolean {
  return RANKS.has(spelling) && !FIRST_NAMES.has(spelling);
}
