// Types only: a game's schemas load with the game.
import type { scrabblearChannels, ScrabblearEvents } from './scrabblear.ts';

/** The channels of the games on the shelf. */
export type ShelfChannels = typeof scrabblearChannels;

export type ShelfEvents = ScrabblearEvents;
