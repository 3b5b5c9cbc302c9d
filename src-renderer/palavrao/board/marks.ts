import { advance } from '../../../src-shared/core/grid.ts';
import { foldPortuguese } from '../../../src-shared/core/letters.ts';
import type { Marks, Outline } from '../../tiles/paintMarks.ts';
import type { Draft } from './useDraft.ts';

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
