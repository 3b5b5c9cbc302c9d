/** Each entry takes the database one version up. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    display_name TEXT NOT NULL,
    password_hash TEXT,
    recovery_hash TEXT,
    remember_hash TEXT,
    created_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    finished INTEGER NOT NULL,
    copy INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    summary TEXT NOT NULL,
    record TEXT NOT NULL
  ) STRICT;
  CREATE INDEX unfinished_games ON games (updated_at) WHERE finished = 0;
  `,
];
