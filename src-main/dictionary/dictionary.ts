import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { FORMAT_VERSION, parseSpellings, unpackLines, type Spelling } from './format.ts';

export type { Spelling };

/** Keys are words as the tiles spell them: upper case, no accents, Ç kept (see `foldPortuguese`). */
export interface Dictionary {
  has(key: string): boolean;
  /** The ways to write a key, commonest first; empty when it is not a word. */
  lookUp(key: string): Spelling[];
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

  function find(key: string): { block: Block; line: number } | undefined {
    const block = queries.blockOf.get(key);
    if (!block) return undefined;
    const line = unpackLines(block.keys).indexOf(key);
    return line < 0 ? undefined : { block, line };
  }

  function spellingsOf(key: string): Spelling[] {
    const found = find(key);
    if (!found) return [];
    return parseSpellings(unpackLines(found.block.spellings)[found.line] ?? '');
  }

  function keysAfter(key: string): string[] {
    const block = queries.blockAfter.get(key);
    return block ? unpackLines(block.keys) : [];
  }

  return {
    has: (key) => reading(() => find(key) !== undefined),
    lookUp: (key) => reading(() => spellingsOf(key)),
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
      'SELECT keys, spellings FROM blocks WHERE firstKey <= ? ORDER BY firstKey DESC LIMIT 1',
    ),
    blockAfter: database.prepare<[string], Pick<Block, 'keys'>>(
      'SELECT keys FROM blocks WHERE firstKey > ? ORDER BY firstKey LIMIT 1',
    ),
  };
}
