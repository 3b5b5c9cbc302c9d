import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import {
  FORMAT_VERSION,
  formatSpellings,
  KEYS_PER_BLOCK,
  packLines,
  SCHEMA,
} from '../../src-main/dictionary/format.ts';
import type { Entry } from './entries.ts';

/** Writes sorted entries beside the file and then renames, so that no reader meets half of it. Returns their count. */
export function writeDictionary(file: string, entries: Iterable<Entry>): number {
  // Filled in memory: a build that is interrupted here leaves nothing behind.
  const database = new Database(':memory:');
  database.pragma('page_size = 16384');
  database.pragma(`user_version = ${FORMAT_VERSION}`);
  database.exec(SCHEMA);
  const insert = database.prepare('INSERT INTO blocks VALUES (?, ?, ?)');
  let count = 0;
  for (const block of blocksOf(entries)) {
    const keys = block.map((entry) => entry.key);
    insert.run(keys[0], packLines(keys), packLines(block.map((entry) => formatSpellings(entry.spellings))));
    count += block.length;
  }

  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.sqlite`;
  try {
    writeFileSync(draft, database.serialize(), { flush: true });
    renameSync(draft, file);
  } finally {
    database.close();
    rmSync(draft, { force: true });
  }
  return count;
}

function* blocksOf(entries: Iterable<Entry>): Generator<Entry[]> {
  let block: Entry[] = [];
  for (const entry of entries) {
    if (block.push(entry) < KEYS_PER_BLOCK) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}
