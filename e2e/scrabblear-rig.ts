import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDatabase } from '../src-main/database/database.ts';
import { encodeSave } from '../src-main/files/save-format.ts';
import { writeRecord } from '../src-shared/scrabblear/record.ts';
import { sitDown } from '../src-shared/scrabblear/sitting.ts';
import { riggedGame } from '../src-shared/scrabblear/testing/rig.ts';

// A rig is `{ level: 'easy', racks: ['CASAÑOS', 'MIRADOR'], next: 'PERO', starter: 0, secondsLeft: 3 }`, each
// field optional: see `riggedGame`. The game opens paused, before its first turn.

function recordOf({ secondsLeft, ...rig }) {
  const sitting = sitDown(riggedGame(rig));
  return writeRecord(
    secondsLeft === undefined ? sitting : { ...sitting, millisecondsLeft: secondsLeft * 1000 },
  );
}

/** Writes a save of Ana against the computer, and gives its path. It opens as a copy, for no top ten. */
export async function writeScrabblearSave(folder, rig = {}) {
  const id = randomUUID();
  const path = join(folder, `${id}.palavrao`);
  await writeFile(path, encodeSave({ kind: 'scrabblear', id, record: recordOf(rig) }));
  return path;
}

/** Deals the one unfinished game anew, keeping its id, player and level. It must not be open. */
export function rigStoredScrabblear(dataDir, rig = {}) {
  const database = openDatabase(join(dataDir, 'palavrao.sqlite'));
  const { id, record } = database
    .prepare("SELECT id, record FROM games WHERE kind = 'scrabblear' AND finished = 0")
    .get();
  const { player, options } = JSON.parse(record);
  const rigged = recordOf({ player, level: options.level, minutes: options.minutes, ...rig });
  database.prepare('UPDATE games SET record = ? WHERE id = ?').run(JSON.stringify(rigged), id);
  database.close();
}
