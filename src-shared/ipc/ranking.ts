import * as z from 'zod/mini';
import { GAME_KINDS, type BestWord, type GameKind, type Outcome, type RatingChange } from '../core/games.ts';
import { channel, id } from './channel.ts';

/** A profile's figures in one kind of game. */
export interface Standing {
  /** From 1. Profiles that nothing tells apart share a place. */
  readonly place: number;
  readonly profileId: string;
  readonly displayName: string;
  readonly username: string;
  /** Null until the first rated game. */
  readonly rating: number | null;
  readonly games: number;
  readonly wins: number;
  readonly averageScore: number;
  readonly bestWord: BestWord | null;
}

export interface PastGame {
  readonly id: string;
  readonly kind: GameKind;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  readonly score: number;
  readonly outcome: Outcome;
  readonly bestWord: BestWord | null;
  /** As they were named in that game; none in a solo game. */
  readonly opponents: readonly { readonly name: string; readonly score: number }[];
  /** Null when the game was not rated. */
  readonly rating: RatingChange | null;
}

export interface HistoryPage {
  /** Newest first. */
  readonly games: readonly PastGame[];
  /** From 0. A page past the end gives the last one. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
}

export const rankingChannels = {
  /** Best first. Only profiles that have finished a game of the kind. */
  'ranking:standings': channel<readonly Standing[]>()(z.strictObject({ kind: z.enum(GAME_KINDS) })),
  'ranking:history': channel<HistoryPage>()(z.strictObject({ profileId: id, page: z.int().check(z.gte(0)) })),
};
