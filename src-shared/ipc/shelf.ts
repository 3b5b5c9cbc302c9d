// Types only: a game's schemas load with the game.

/** The channels of the games on the shelf. */
export type ShelfChannels = unknown;

export type ShelfEvents = unknown;
