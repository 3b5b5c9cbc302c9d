export const ENDING_RULES = ['palavrao', 'classico'] as const;
export const RACK_MODES = ['curtain', 'face-down', 'open'] as const;
export const JOKER_COUNTS = [3, 2] as const;
export const MOVE_SECONDS = { min: 30, max: 600 } as const;
/** Above the length of any real game. */
export const MOVE_LIMIT_MAX = 999;

export interface Options {
  /** Null for no clock. */
  readonly moveSeconds: number | null;
  readonly ending: (typeof ENDING_RULES)[number];
  readonly jokers: (typeof JOKER_COUNTS)[number];
  /** Turns for each player; null for no limit. */
  readonly moveLimit: number | null;
  readonly bonusSquares: boolean;
  readonly racks: (typeof RACK_MODES)[number];
  /** Tells whether the pending words exist before they are submitted. */
  readonly liveCheck: boolean;
  /** Lets the mover ask for a hint, which makes the game unrated. */
  readonly hints: boolean;
  /** Lets the players check a word and see the short words during the game. */
  readonly dictionary: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  moveSeconds: 120,
  ending: 'palavrao',
  jokers: 3,
  moveLimit: null,
  bonusSquares: false,
  racks: 'curtain',
  liveCheck: false,
  hints: false,
  dictionary: true,
};
