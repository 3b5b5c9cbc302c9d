import { markAt } from './board.ts';
import type { Letter, Mark, Options, Placement, TileSet } from './types.ts';

/** `score` is `tilePoints` × `wordTimes`, but never below 0. */
export interface Scored {
  readonly tilePoints: number;
  readonly wordTimes: number;
  readonly score: number;
}

export function pointsOn(mark: Mark | undefined, points: number): number {
  if (mark?.kind === 'start') return points + 1;
  if (mark?.kind === 'tile-times') return points * mark.by;
  if (mark?.kind === 'tile-minus') return points - mark.by;
  return points;
}

export function scoreOf(
  { level, tiles }: Pick<Options, 'level' | 'tiles'>,
  placements: readonly Placement[],
): Scored {
  let tilePoints = 0;
  let multipliers = 0;
  for (const placement of placements) {
    const mark = markAt(level, placement);
    tilePoints += pointsOn(mark, tiles[placement.letter].points);
    // They add: ×3 with ×2 is ×5.
    if (mark?.kind === 'word-times') multipliers += mark.by;
  }
  const wordTimes = Math.max(1, multipliers);
  return { tilePoints, wordTimes, score: Math.max(0, tilePoints * wordTimes) };
}

export function rackPoints(rack: readonly Letter[], tiles: TileSet): number {
  return rack.reduce((sum, letter) => sum + tiles[letter].points, 0);
}
