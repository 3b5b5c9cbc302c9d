// A lexicon as a file: a mark, the lengths of the four tables, and the tables as they lie in memory.
import type { Lexicon } from './lexicon.ts';

/** Changes with the layout or the hash. */
const MARK = 0x50_4c_58_01;
const HEADER_INTS = 16;

export function lexiconToBytes({ filter, completions, buckets, words }: Lexicon): Uint8Array {
  const tables = [filter, completions, words, buckets];
  const ints = new Int32Array(tables.reduce((sum, table) => sum + table.length, HEADER_INTS));
  ints.set([MARK, ...tables.map((table) => table.length)]);
  let at = HEADER_INTS;
  for (const table of tables) {
    ints.set(table, at);
    at += table.length;
  }
  return new Uint8Array(ints.buffer);
}

/** Views of the same memory, with nothing parsed. Null if the bytes are not a whole lexicon. */
export function lexiconFromBytes(bytes: Uint8Array): Lexicon | null {
  if (bytes.length % 4 !== 0 || bytes.length < HEADER_INTS * 4) return null;
  const ints = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let at = HEADER_INTS;
  const table = (index: number) => ints.subarray(at, (at += ints[index]!));
  const [filter, completions, words, buckets] = [table(1), table(2), table(3), table(4)];
  if (ints[0] !== MARK || at !== ints.length || buckets.at(-1) !== words.length) return null;
  return { filter, completions, buckets, words, added: null, banned: null };
}
