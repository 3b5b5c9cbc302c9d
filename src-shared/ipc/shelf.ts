// Types only: a game's schemas load with the game.
import type { tetrisChannels, TetrisEvents } from './mirror-tetris.ts';
import type { dailyChannels } from './palavra-do-dia.ts';
import type { scrabblearChannels, ScrabblearEvents } from './scrabblear.ts';
import type { coronaChannels, CoronaEvents } from './xo-corona.ts';

/** The channels of the games on the shelf. */
export type ShelfChannels = typeof coronaChannels &
  typeof scrabblearChannels &
  typeof dailyChannels &
  typeof tetrisChannels;

export type ShelfEvents = CoronaEvents & ScrabblearEvents & TetrisEvents;
