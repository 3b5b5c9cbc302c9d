import { advance, sameSquare } from '../../../src-shared/core/grid.ts';
import { foldPortuguese } from '../../../src-shared/core/letters.ts';
import type { HintView } from '../../../src-shared/palavrao/view.ts';
import type { Marks, Outline } from '../../tiles/paintMarks.ts';
import type { Draft } from './useDraft.ts';

/** Adds the hint's squares that are still free. */
export function withHint(marks: Marks, hint: HintView | null, pending: Draft['placements']): Marks {
  if (!hint || hint.step === 'no-play') return marks;
  const hinted = (hint.step === 'where' ? hint.squares : hint.play.placements)
    .filter((square) => !pending.some((tile) => sameSquare(tile, square)))
    .map(({ row, col }): Outline => ({ first: { row, col }, last: { row, col }, tone: 'hinted' }));
  return { ...marks, outlines: [...hinted, ...marks.outlines] };
}

/** Each pending word outlined, with the score on the main one; or each tile, when they are badly placed. */
export function marksOf(
  placements: Draft['placements'],
  preview: Draft['preview'],
  /** Null until the dictionary has been asked. */
  badWords: readonly string[] | null,
): Marks {
  if (!preview?.ok) {
    return {
      outlines: placements.map((tile) => ({ first: tile, last: tile, tone: 'misplaced' })),
      badge: null,
    };
  }
  const bad = new Set(badWords?.map(foldPortuguese));
  const otherwise = badWords ? 'good' : 'unchecked';
  const outlines = preview.value.words.map(({ key, start, direction, tiles }): Outline => ({
    first: start,
    last: advance(start, direction, tiles.length - 1),
    tone: bad.has(key) ? 'bad' : otherwise,
  }));
  const tone = outlines.some((outline) => outline.tone === 'bad') ? 'bad' : otherwise;
  const [main] = outlines;
  return { outlines, badge: main ? { square: main.last, score: preview.value.score, tone } : null };
}
