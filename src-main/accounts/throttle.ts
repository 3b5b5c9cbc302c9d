import { refuse, type Result } from '../../src-shared/core/result.ts';
import type { AccountRefusal } from '../../src-shared/ipc/accounts.ts';
import type { Database } from '../database/database.ts';

/** Seconds to wait after each wrong try in a row. The last stays, so that nobody can lock a sibling out. */
const WAITS = [0, 0, 0, 0, 5, 10, 20, 40, 60];

const waitAfter = (tries: number) => WAITS[Math.min(tries, WAITS.length) - 1] ?? 0;

/** Slows down guesses at a profile's password and recovery code. Its calls must take turns. */
export function createThrottle(database: Database) {
  function note(id: string, tries: number): void {
    database
      .prepare('UPDATE profiles SET wrong_tries = ?, wrong_at = ? WHERE id = ?')
      .run(tries, tries > 0 ? Date.now() : 0, id);
  }

  /** Null if the secret is right. During a wait it is not looked at, and the try does not count. */
  return async function attempt(
    id: string,
    wrong: 'wrong-password' | 'wrong-code',
    isRight: () => boolean | Promise<boolean>,
  ): Promise<Result<never, AccountRefusal> | null> {
    const { tries, at } = database
      .prepare<[string], { tries: number; at: number }>(
        'SELECT wrong_tries AS tries, wrong_at AS at FROM profiles WHERE id = ?',
      )
      .get(id) ?? { tries: 0, at: 0 };
    const passed = Date.now() - at;
    // A clock that was set back starts the wait again, and does not stretch it.
    if (passed < 0) note(id, tries);
    const seconds = Math.ceil(waitAfter(tries) - Math.max(0, passed) / 1000);
    if (seconds > 0) return refuse({ code: 'too-many-tries', seconds });

    if (await isRight()) {
      if (tries > 0) note(id, 0);
      return null;
    }
    note(id, tries + 1);
    const wait = waitAfter(tries + 1);
    return refuse(wait > 0 ? { code: wrong, seconds: wait } : { code: wrong });
  };
}
