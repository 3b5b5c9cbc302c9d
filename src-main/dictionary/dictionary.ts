import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { FORMAT_VERSION, parseSpellings, unpackLines, type Spelling } from './format.ts';
import { readThesaurus, type Thesaurus } from './synonyms.ts';

export type { Spelling };

/** Keys are words as the tiles spell them: upper case, no accents, Ç kept (see `foldPortuguese`). */
export interface Dictionary {
  has(key: string): boolean;
  /** The ways to write a key, commonest first; empty when it is not a word. */
  lookUp(key: string): Spelling[];
  /** Closest first, and none offensive. Only lemmas have any. */
  synonymsOf(spelling: string): string[];
  /** Every key, in code-point order: Ç comes after Z. */
  keys(): Iterable<string>;
  close(): void;
}

export class DictionaryError extends Error {
  readonly problem: 'missing' | 'damaged';

  constructor(problem: 'missing' | 'damaged', file: string, cause?: unknown) {
    const detail = cause instanceof Error ? ` (${cause.message})` : '';
    super(`the dictionary ${file} is ${problem}${detail}; build or install it again`, { cause });
    this.name = 'DictionaryError';
    this.problem = problem;
  }
}

interface Block {
  firstKey: string;
  keys: Buffer;
  spellings: Buffer;
}

/** Reads nothing ahead: a look-up unpacks the one small block that would hold its key. */
export function openDictionary(file: string): Dictionary {
  if (!existsSync(file)) throw new DictionaryError('missing', file);

  function reading<T>(read: () => T): T {
    try {
      return read();
    } catch (cause) {
      throw new DictionaryError('damaged', file, cause);
    }
  }

  const database = reading(() => new Database(file, { readonly: true, fileMustExist: true }));
  let queries: ReturnType<typeof prepareQueries>;
  try {
    queries = reading(() => prepareQueries(database));
  } catch (error) {
    database.close();
    throw error;
  }

  // Keeping the last block unpacked makes a run through a sorted list many times faster.
  let current: { block: Block; keys: string[]; spellings?: string[] } | undefined;

  function blockFor(key: string): typeof current {
    if (current && key >= current.block.firstKey && key <= (current.keys.at(-1) ?? '')) return current;
    const block = queries.blockOf.get(key);
    current = block && { block, keys: unpackLines(block.keys) };
    return current;
  }

  function spellingsOf(key: string): Spelling[] {
    const found = blockFor(key);
    const line = found?.keys.indexOf(key) ?? -1;
    if (!found || line < 0) return [];
    found.spellings ??= unpackLines(found.block.spellings);
    return parseSpellings(found.spellings[line] ?? '');
  }

  function keysAfter(key: string): string[] {
    const block = queries.blockAfter.get(key);
    return block ? unpackLines(block.keys) : [];
  }

  let thesaurus: Thesaurus | undefined;

  return {
    has: (key) => reading(() => blockFor(key)?.keys.includes(key) ?? false),
    lookUp: (key) => reading(() => spellingsOf(key)),
    synonymsOf: (spelling) =>
      (thesaurus ??= readThesaurus(join(dirname(file), 'synonyms.txt.br'))).synonymsOf(spelling),
    // One query a block, with no cursor left open, so that a caller may stop halfway and close.
    *keys() {
      let last: string | undefined = '';
      while (last !== undefined) {
        const after: string = last;
        const keys = reading(() => keysAfter(after));
        yield* keys;
        last = keys.at(-1);
      }
    },
    close: () => void database.close(),
  };
}

function prepareQueries(database: Database.Database) {
  if (database.pragma('user_version', { simple: true }) !== FORMAT_VERSION) {
    throw new Error('not in the format of this version');
  }
  return {
    blockOf: database.prepare<[string], Block>(
      'SELECT firstKey, keys, spellings FROM blocks WHERE firstKey <= ? ORDER BY firstKey DESC LIMIT 1',
    ),
    blockAfter: database.prepare<[string], Pick<Block, 'keys'>>(
      'SELECT keys FROM blocks WHERE firstKey > ? ORDER BY firstKey LIMIT 1',
    ),
  };
}
