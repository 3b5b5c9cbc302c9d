import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDatabase } from '../src-main/database/database.ts';
import { encodeSave } from '../src-main/files/save-format.ts';
import { writeRecord } from '../src-shared/xo-corona/record.ts';
import { sitDown } from '../src-shared/xo-corona/sitting.ts';
import { riggedGame } from '../src-shared/xo-corona/testing/rig.ts';

// A rig is `{ seats: 'ppb', hands: [['ataque', 'favor'], [], ['prevencao']], top: ['pular', 'contaminacao'],
// moves: ['draw', { kind: 'lockdown', target: 0 }, 'settle'] }`, each field optional: see `riggedGame`.
// `p` is a person and `b` a bot, named Ana, Beto, Caio, Dora, Edu, Flor, Gil and Hebe. The game opens paused
// if a bot is to act or a play is pending, and else behind the curtain if it has several people.

const recordOf = (rig) => writeRecord(sitDown(riggedGame(rig)));

/** Writes a save, and gives its path. It opens as a copy, for no ranking. */
export async function writeCoronaSave(folder, rig = {}) {
  const id = randomUUID();
  const path = join(folder, `${id}.palavrao`);
  await writeFile(path, encodeSave({ kind: 'xo-corona', id, record: recordOf(rig) }));
  return path;
}

/** Deals the one unfinished game anew, keeping its id and its seats. It must not be open. */
export function rigStoredCorona(dataDir, rig = {}) {
  const database = openDatabase(join(dataDir, 'palavrao.sqlite'));
  const { id, record } = database
    .prepare("SELECT id, record FROM games WHERE kind = 'xo-corona' AND finished = 0")
    .get();
  const { players, starter } = JSON.parse(record);
  const rigged = recordOf({ players, starter, ...rig });
  database.prepare('UPDATE games SET record = ? WHERE id = ?').run(JSON.stringify(rigged), id);
  database.close();
}
