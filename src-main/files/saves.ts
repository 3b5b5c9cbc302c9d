import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ok, refuse, type Result } from '../../src-shared/core/result.ts';
import type { CopyReason, FileOutcome, FileRefusal } from '../../src-shared/ipc/games.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Lobby } from '../games/lobby.ts';
import type { StoredGame } from '../games/module.ts';
import type { Shelf } from '../games/shelf.ts';
import type { GameStore } from '../games/store.ts';
import { readLimited, writeWhole } from './disk.ts';
import { decodeSave, encodeSave, SAVE_SIZE_LIMIT } from './save-format.ts';

export type Saves = ReturnType<typeof createSaves>;

const isAbsent = (found: ReturnType<GameStore['find']>) => !found.ok && found.refusal.code === 'no-such-game';

function sameProgress(one: StoredGame, other: StoredGame): boolean {
  return (
    one.module === other.module &&
    isDeepStrictEqual(one.module.progress(one.state), other.module.progress(other.state))
  );
}

/** The same file gives the same ids, so that opening it twice finds its untouched copy again. */
function copyId({ module, id, state }: StoredGame, attempt: number): string {
  const hash = createHash('sha256')
    .update(JSON.stringify([id, module.progress(state), attempt]))
    .digest('hex');
  return hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

/** Games to and from `.palavrao` files. */
export function createSaves(
  store: GameStore,
  lobby: Lobby,
  shelf: Shelf,
  accounts: Pick<Accounts, 'isLoggedIn'>,
) {
  async function read(path: string): Promise<Result<StoredGame, FileRefusal>> {
    const bytes = await readLimited(path, SAVE_SIZE_LIMIT);
    const content = bytes.ok ? decodeSave(bytes.value) : bytes;
    if (!content.ok) return content;
    await shelf(content.value.kind);
    const module = store.moduleOf(content.value.kind);
    if (!module) return refuse({ code: 'newer-version' });
    const state = module.read(content.value.record);
    return state.ok ? ok({ module, id: content.value.id, copy: true, state: state.value }) : state;
  }

  /** Stores the file's game under an id of its own. Profiles that are not logged in here play as guests. */
  function storeCopy(game: StoredGame): string {
    const seats = game.module
      .seats(game.state)
      .map((seat) =>
        seat.profileId && accounts.isLoggedIn(seat.profileId) ? seat : { ...seat, profileId: null },
      );
    const copy = { ...game, state: game.module.reseated(game.state, seats) };
    for (let attempt = 0; ; attempt++) {
      const id = copyId(copy, attempt);
      const earlier = store.find(id);
      if (earlier.ok && sameProgress(earlier.value, copy)) return id;
      if (isAbsent(earlier)) {
        store.commit({ ...copy, id });
        return id;
      }
    }
  }

  return {
    async open(path: string): Promise<FileOutcome> {
      const game = await read(path);
      if (!game.ok) return { code: 'not-opened', name: basename(path), why: game.refusal };
      await shelf(store.kindOf(game.value.id));
      const stored = store.find(game.value.id);
      const reason: CopyReason = isAbsent(stored) ? 'other-computer' : 'differs';
      const copy = stored.ok && sameProgress(stored.value, game.value) ? null : reason;
      const resumed = lobby.resume(copy ? storeCopy(game.value) : game.value.id);
      if (resumed.ok) return { code: 'opened', game: resumed.value, copy };
      if (resumed.refusal.code === 'login-needed') return resumed.refusal;
      throw new Error('A game that was just stored is gone');
    },

    async save({ module, id, state }: StoredGame, path: string): Promise<FileOutcome> {
      const written = await writeWhole(
        path,
        encodeSave({ kind: module.kind, id, record: module.write(state) }),
      );
      const name = basename(path);
      return written.ok ? { code: 'saved', name } : { code: 'not-saved', name, cause: written.refusal.code };
    },
  };
}
