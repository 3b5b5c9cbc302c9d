// The layout of a dictionary file, shared by the builder and the reader.
import { deflateSync, inflateSync } from 'node:zlib';

export interface Spelling {
  spelling: string;
  /** The form that a printed dictionary lists, or null where it is not known for sure. */
  lemma: string | null;
}

export const FORMAT_VERSION = 1;
export const KEYS_PER_BLOCK = 256;

/** A block holds consecutive keys, one a line, and their spellings on the same lines of a second text. */
export const SCHEMA = `CREATE TABLE blocks (
  firstKey TEXT NOT NULL UNIQUE,
  keys BLOB NOT NULL,
  spellings BLOB NOT NULL
) STRICT`;

export function packLines(lines: readonly string[]): Buffer {
  return deflateSync(lines.join('\n'));
}

/** Throws on a damaged block: zlib's format carries a checksum. */
export function unpackLines(block: Buffer): string[] {
  return inflateSync(block).toString().split('\n');
}

export function formatSpellings(spellings: readonly Spelling[]): string {
  return spellings.map(({ spelling, lemma }) => (lemma ? `${spelling}:${lemma}` : spelling)).join(' ');
}

export function parseSpellings(line: string): Spelling[] {
  return line.split(' ').map((pair) => {
    const [spelling = '', lemma = null] = pair.split(':');
    return { spelling, lemma };
  });
}
