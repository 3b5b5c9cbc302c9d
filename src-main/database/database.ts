import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite.Database;

export class NewerDatabaseError extends Error {}

/** The players' data, brought up to the current version. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  const database = new Sqlite(file);
  try {
    const version = Number(database.pragma('user_version', { simple: true }));
    if (version > migrations.length) throw new NewerDatabaseError(`The database has version ${version}`);
    database.pragma('journal_mode = WAL');
    // With NORMAL, the default in WAL mode, a power cut can lose the last move.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // Personal data that is changed or deleted must not linger in the file.
    database.pragma('secure_delete = ON');
    if (version < migrations.length) {
      database.transaction(() => {
        for (const migration of migrations.slice(version)) database.exec(migration);
        database.pragma(`user_version = ${migrations.length}`);
      })();
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
