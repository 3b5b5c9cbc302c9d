import type { FoundPlay, Puzzle } from '../engine/types.ts';
import { scorePlay } from './score.ts';
import type { Play } from './types.ts';

interface Vocabulary {
  isCommon(key: string): boolean;
  isOffensive(key: string): boolean;
}

/** A play of common words is preferred while it scores this share of the best. */
const GOOD_ENOUGH = 0.5;

/** The play to suggest; null when there is none, or none fit to show. */
export function chooseHint(plays: readonly FoundPlay[], puzzle: Puzzle, vocabulary: Vocabulary): Play | null {
  const isCommon = (key: string) => vocabulary.isCommon(key) || puzzle.houseWords.added.includes(key);
  let best: Play | null = null;
  for (const { placements, score } of plays.toSorted((one, other) => other.score - one.score)) {
    if (best && score < best.score * GOOD_ENOUGH) break;
    const play = scorePlay(puzzle.board, placements, { bonusSquares: puzzle.bonusSquares });
    if (!play.ok || play.value.words.some(({ key }) => vocabulary.isOffensive(key))) continue;
    if (play.value.words.every(({ key }) => isCommon(key))) return play.value;
    best ??= play.value;
  }
  return best;
}
