export const GAME_KINDS = ['palavrao'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const OUTCOMES = ['win', 'loss', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const NAME_LIMIT = 24;

export interface BestWord {
  readonly spelling: string;
  readonly score: number;
}

/** How a finished game went for one seat: what the ranking and the history are made of. */
export interface SeatResult {
  readonly name: string;
  /** Null for a guest. */
  readonly profileId: string | null;
  readonly score: number;
  readonly outcome: Outcome;
  readonly bestWord: BestWord | null;
  /** Plays that used the whole rack. */
  readonly fullRackPlays: number;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** What the home screen shows of an unfinished game. */
export interface GameSummary {
  readonly seats: readonly { readonly name: string; readonly score: number }[];
  readonly mover: number;
  readonly turns: number;
}
