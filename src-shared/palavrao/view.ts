import type { BestWord, RatingChange } from '../core/games.ts';
import type { Options } from './options.ts';
import type { Board, Ending, Placement, Play, Rack, Warning } from './types.ts';

/**
 * curtain: the racks are hidden and the clock waits for the mover. playing: the mover's turn runs.
 * paused: the board is hidden too. over: the game has ended.
 */
export type Stage = 'curtain' | 'playing' | 'paused' | 'over';

/** Who paused: a player, two timeouts in a row, or the computer going to sleep. */
export type PauseCause = 'player' | 'absence' | 'sleep';

/** A turn as both players may see it: without the tiles drawn or returned. */
export type Move = { readonly seat: number; readonly total: number } & (
  | {
      readonly kind: 'play';
      readonly play: Play;
      readonly spellings: readonly string[];
      readonly timedOut: boolean;
    }
  | { readonly kind: 'swap'; readonly count: number }
  | { readonly kind: 'pass'; readonly timedOut: boolean }
  | { readonly kind: 'resign' }
);

export interface SeatView {
  readonly name: string;
  readonly profileId: string | null;
  readonly score: number;
  readonly tileCount: number;
  /** Null while hidden. The mover's includes the tiles of the draft. */
  readonly rack: Rack | null;
  readonly bestWord: BestWord | null;
}

/** All that the window learns of a game. */
export interface TableView {
  readonly id: string;
  /** Grows with each change of turn or stage. An intent names the revision it was made for, so it acts once. */
  readonly revision: number;
  readonly options: Options;
  readonly stage: Stage;
  readonly pauseCause: PauseCause | null;
  readonly seats: readonly SeatView[];
  readonly mover: number;
  /** Empty while paused. */
  readonly board: Board;
  /** Empty while paused. */
  readonly moves: readonly Move[];
  readonly turnCount: number;
  readonly bagCount: number;
  /** The mover's pending tiles; empty unless playing. */
  readonly draft: readonly Placement[];
  /** When the view was made; null with no clock. It runs only while playing. */
  readonly millisecondsLeft: number | null;
  readonly warnings: readonly Warning[];
  readonly rated: boolean;
  /** Opened from a file that was not this computer's current copy. */
  readonly copy: boolean;
  readonly ending: Ending | null;
  /** For each seat, once a rated game is over. */
  readonly ratings: readonly RatingChange[] | null;
}
