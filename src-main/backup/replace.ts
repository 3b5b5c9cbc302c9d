// Puts another database in the place of the present one, which is always kept.
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deleteProfileRows } from '../accounts/erasure.ts';
import { openDatabase, sizeOf, verify } from '../database/database.ts';
import { isDamage } from '../files/cause.ts';
import { SETTINGS_FILE } from '../settings/preferences.ts';
import { owedErasures, publish, removeDatabase } from './generations.ts';
import { generationsIn, layoutOf, stampOf } from './layout.ts';
import { salvage } from './salvage.ts';

export type Replacement =
  | { readonly why: 'restored'; readonly keptIn: string }
  | {
      readonly why: 'damaged';
      /** Null if the database was missing altogether. */
      readonly keptIn: string | null;
      /** Null if no backup was good. */
      readonly backupOf: number | null;
      readonly salvaged: number;
    };

function keepAside(folder: string, why: 'damaged' | 'replaced'): string {
  const { database, kept } = layoutOf(folder);
  const keptIn = join(kept, `${why}-${stampOf(Date.now())}`);
  mkdirSync(keptIn, { recursive: true });
  for (const file of [database, `${database}-wal`])
    if (existsSync(file)) renameSync(file, join(keptIn, basename(file)));
  removeDatabase(database);
  return keptIn;
}

export function admitIncoming(folder: string): Replacement {
  const { database, incoming, outgoingSettings } = layoutOf(folder);
  const keptIn = keepAside(folder, 'replaced');
  if (existsSync(outgoingSettings)) renameSync(outgoingSettings, join(keptIn, SETTINGS_FILE));
  renameSync(incoming, database);
  return { why: 'restored', keptIn };
}

/** Builds the new database first: if the disk refuses, nothing has moved. */
export function replaceDamaged(folder: string): Replacement {
  const { database: file, candidate } = layoutOf(folder);
  function build(backup: string | null): number {
    removeDatabase(candidate);
    if (backup) copyFileSync(backup, candidate);
    const database = openDatabase(candidate);
    try {
      verify(database);
      const salvaged = salvage(file, database);
      for (const id of owedErasures(folder)) deleteProfileRows(database, id);
      return salvaged;
    } finally {
      database.close();
    }
  }
  function buildFromBest() {
    for (const backup of generationsIn(folder)) {
      try {
        if (sizeOf(backup.file) > 0) return { salvaged: build(backup.file), backupOf: backup.madeAt };
      } catch (error) {
        if (!isDamage(error)) throw error;
      }
    }
    return { salvaged: build(null), backupOf: null };
  }
  try {
    const built = buildFromBest();
    const keptIn = existsSync(file) || existsSync(`${file}-wal`) ? keepAside(folder, 'damaged') : null;
    rmSync(`${file}-shm`, { force: true });
    publish(candidate, file);
    return { why: 'damaged', keptIn, ...built };
  } finally {
    removeDatabase(candidate);
  }
}
