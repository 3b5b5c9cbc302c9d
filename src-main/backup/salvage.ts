import { sizeOf, versionOf, withFile, type Database } from '../database/database.ts';

type Row = Record<string, unknown>;

/** From both ends, each as far as the first bad page. */
function* readableRows(damaged: Database, table: string): Generator<Row> {
  for (const direction of ['ASC', 'DESC']) {
    try {
      yield* damaged.prepare<[], Row>(`SELECT * FROM ${table} ORDER BY rowid ${direction}`).iterate();
      return;
    } catch {
      // What lies past that page may still be reached from the other end.
    }
  }
}

function copyRows(damaged: Database, restored: Database): number {
  function put(table: string, onConflict: 'IGNORE' | 'REPLACE', row: Row): number {
    const marks = Object.keys(row).fill('?').join();
    try {
      const insert = restored.prepare(`INSERT OR ${onConflict} INTO ${table} VALUES (${marks})`);
      return insert.run(Object.values(row)).changes;
    } catch {
      return 0;
    }
  }
  for (const table of ['profiles', 'personal_data'])
    for (const row of readableRows(damaged, table)) put(table, 'IGNORE', row);

  const profiles = new Set(restored.prepare('SELECT id FROM profiles').pluck().all());
  const isNews = restored
    .prepare(
      `SELECT json_valid(@record) AND json_valid(@summary) AND NOT EXISTS
         (SELECT 1 FROM games WHERE id = @id AND (finished OR updated_at >= @updated_at))`,
    )
    .pluck();
  let games = 0;
  for (const row of readableRows(damaged, 'games')) {
    if (!isNews.get(row)) continue;
    // A seat whose profile was lost plays on as a guest.
    const record = String(row.record).replace(/"profileId":"([^"]+)"/g, (seat, id) =>
      profiles.has(id) ? seat : '"profileId":null',
    );
    games += put('games', 'REPLACE', { ...row, record });
  }
  return games;
}

/** Adds the profiles and games that a damaged file has beyond its backup. Gives the number of games. */
export function salvage(file: string, restored: Database): number {
  // SQLite would delete the log of an empty file.
  if (sizeOf(file) === 0) return 0;
  try {
    return withFile(file, 'read', (damaged) => {
      // This lets SQLite read a file that is shorter than its header says.
      damaged.unsafeMode().pragma('writable_schema = ON');
      if (versionOf(damaged) !== versionOf(restored)) return 0;
      return restored.transaction(copyRows)(damaged, restored);
    });
  } catch {
    return 0;
  }
}
