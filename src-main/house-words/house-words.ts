import type { HouseWords } from '../../src-shared/palavrao/types.ts';
import type { Database } from '../database/database.ts';

export type HouseWordStore = ReturnType<typeof createHouseWords>;

/** The family's additions to the dictionary and bans from it. A word is on one list at most. */
export function createHouseWords(database: Database) {
  const listed = (list: keyof HouseWords) =>
    database
      .prepare('SELECT word FROM house_words WHERE list = ? ORDER BY word')
      .all(list)
      .map(({ word }) => String(word));

  return {
    current: (): HouseWords => ({ added: listed('added'), banned: listed('banned') }),
  };
}
