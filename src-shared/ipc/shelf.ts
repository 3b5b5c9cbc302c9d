// Types only: a game's schemas load with the game.
import type { dailyChannels } from './palavra-do-dia.ts';
import type { scrabblearChannels, ScrabblearEvents } from './scrabblear.ts';

/** The channels of the games on the shelf. */
export type ShelfChannels = typeof scrabblearChannels & typeof dailyChannels;

export type ShelfEvents = ScrabblearEvents;
