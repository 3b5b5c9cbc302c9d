// The slow work on the database, done in a thread so that main never waits for it.
import { statSync } from 'node:fs';
import { NewerDatabaseError, sizeOf, verify, withFile } from '../database/database.ts';
import { isDamage, storageCause } from '../files/cause.ts';
import type { StorageCause } from '../../src-shared/ipc/channel.ts';
import { NotAnArchiveError, unpackArchive, writeArchive } from './archive.ts';
import { addGeneration, eraseFromCopies, owedErasures } from './generations.ts';
import { generationsIn, layoutOf } from './layout.ts';

export type Failure = StorageCause | 'damaged' | 'newer' | 'not-an-archive';

export function failureOf(error: unknown): Failure {
  if (error instanceof NewerDatabaseError) return 'newer';
  if (error instanceof NotAnArchiveError) return 'not-an-archive';
  return isDamage(error) ? 'damaged' : (storageCause(error) ?? 'other');
}

function changedSinceBackup(folder: string): boolean {
  const { database } = layoutOf(folder);
  const last = generationsIn(folder)[0]?.madeAt ?? 0;
  // A backup from the future was made under a wrong clock.
  if (last > Date.now()) return true;
  return [database, `${database}-wal`].some((file) => sizeOf(file) > 0 && statSync(file).mtimeMs >= last);
}

export const CHORES = {
  check: (folder: string): void => withFile(layoutOf(folder).database, 'read', verify),

  backUp(folder: string): void {
    eraseFromCopies(folder, owedErasures(folder));
    withFile(layoutOf(folder).database, 'read', (database) => {
      if (!changedSinceBackup(folder)) return;
      verify(database);
      addGeneration(database, folder, Date.now());
    });
  },

  erase: (folder: string, profileId: string): void => eraseFromCopies(folder, [profileId]),

  pack: (folder: string, path: string, settings: string): void =>
    withFile(layoutOf(folder).database, 'read', (data) => writeArchive(data, path, settings, Date.now())),

  unpack: (folder: string, path: string) => unpackArchive(path, layoutOf(folder).candidate),
};
