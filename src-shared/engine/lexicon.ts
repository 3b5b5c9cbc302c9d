// The words, filed by their letters regardless of order. docs/engine.md explains the tables.
import { below, seeded } from '../core/random.ts';
import { ALPHABET } from '../palavrao/tiles.ts';
import type { HouseWords } from '../palavrao/types.ts';
import { LETTER_BITS, LETTER_COUNT } from './codes.ts';

/** Thirty bits, so that V8 never boxes a hash. */
export const HASH_BITS = 30;
export const HASH_MASK = (1 << HASH_BITS) - 1;
/** A word is three numbers: letters 1 to 6, 7 to 12, and 13 to 15 under the low bits of its hash. */
export const WORD_INTS = 3;
export const TAG_BITS = 15;
export const TAG_MASK = (1 << TAG_BITS) - 1;
const LONGEST = 15;

/** By letter code. The hash of some letters is the sum of theirs, so anagrams share it. */
export const LETTER_HASH = new Int32Array(LETTER_BITS + 1);
for (let code = 1, random = seeded(1); code <= LETTER_COUNT; code++) {
  [LETTER_HASH[code], random] = below(2 ** HASH_BITS, random);
}

const CODE_OF_CHAR = new Uint8Array(256);
for (const [index, letter] of ALPHABET.entries()) CODE_OF_CHAR[letter.charCodeAt(0)] = index + 1;

/** Each table has a power of two of slots, and the top bits of a hash choose one. */
export interface Lexicon {
  /** A Bloom filter of the words' hashes. */
  readonly filter: Int32Array;
  /** For the hash of a word less one letter, the letters that may complete it. It errs only towards yes. */
  readonly completions: Int32Array;
  /** Where each bucket starts in `words`, and then where the last one ends. */
  readonly buckets: Int32Array;
  readonly words: Int32Array;
  /** The house words. `filter` and `completions` cover the additions too. */
  readonly added: Lexicon | null;
  readonly banned: Lexicon | null;
}

/** How far to shift a hash to get one of so many slots. */
export function shiftFor(slots: number): number {
  return HASH_BITS - (31 - Math.clz32(slots));
}

export function filterBits(hash: number): number {
  return (1 << hash) | (1 << (hash >> 5));
}

/** -1 for what the tiles cannot spell. */
function hashOf(key: string): number {
  if (key.length < 2 || key.length > LONGEST) return -1;
  let hash = 0;
  for (let index = 0; index < key.length; index++) {
    const code = CODE_OF_CHAR[key.charCodeAt(index)];
    if (!code) return -1;
    hash = (hash + LETTER_HASH[code]!) & HASH_MASK;
  }
  return hash;
}

export function isSpellable(key: string): boolean {
  return hashOf(key) >= 0;
}

function sixLetters(key: string, from: number): number {
  let packed = 0;
  for (let index = Math.min(key.length, from + 6) - 1; index >= from; index--) {
    packed = (packed << 5) | CODE_OF_CHAR[key.charCodeAt(index)]!;
  }
  return packed;
}

function lastInt(key: string, hash: number): number {
  return sixLetters(key, 12) | ((hash & TAG_MASK) << TAG_BITS);
}

/** Whether a packed word is in a lexicon's own table, house words aside. */
export function holds(lexicon: Lexicon, hash: number, first: number, second: number, last: number): boolean {
  const { buckets, words } = lexicon;
  const bucket = hash >> shiftFor(buckets.length);
  for (let at = buckets[bucket]!; at < buckets[bucket + 1]!; at += WORD_INTS) {
    if (words[at] === first && words[at + 1] === second && words[at + 2] === last) return true;
  }
  return false;
}

export function hasWord(lexicon: Lexicon, key: string): boolean {
  const hash = hashOf(key);
  if (hash < 0 || (lexicon.banned && hasWord(lexicon.banned, key))) return false;
  if (lexicon.added && hasWord(lexicon.added, key)) return true;
  return holds(lexicon, hash, sixLetters(key, 0), sixLetters(key, 6), lastInt(key, hash));
}

function announce({ filter, completions }: Pick<Lexicon, 'filter' | 'completions'>, key: string): void {
  const hash = hashOf(key);
  const shift = shiftFor(completions.length);
  filter[hash >> shiftFor(filter.length)]! |= filterBits(hash);
  for (let index = 0; index < key.length; index++) {
    const code = CODE_OF_CHAR[key.charCodeAt(index)]!;
    completions[((hash - LETTER_HASH[code]!) & HASH_MASK) >> shift]! |= 1 << code;
  }
}

function slotsFor(wanted: number, fewestBits: number, mostBits: number): number {
  return 2 ** Math.min(mostBits, Math.max(fewestBits, Math.ceil(Math.log2(wanted))));
}

/** From keys in any order. Repeats, and keys that the tiles cannot spell, are left out. */
export function buildLexicon(keys: Iterable<string>): Lexicon {
  const sorted = [...keys].filter(isSpellable).sort();
  const distinct = sorted.filter((key, index) => key !== sorted[index - 1]);
  const count = distinct.length;
  const lexicon = {
    filter: new Int32Array(slotsFor(count / 2, 8, 20)),
    completions: new Int32Array(slotsFor(count * 4, 8, 21)),
    // A bucket and a tag together must make up the whole hash.
    buckets: new Int32Array(slotsFor(count / 4, HASH_BITS - TAG_BITS, 20) + 1),
    words: new Int32Array(count * WORD_INTS),
    added: null,
    banned: null,
  };
  const { buckets, words } = lexicon;
  const shift = shiftFor(buckets.length);
  const hashes = new Int32Array(count).map((_, index) => hashOf(distinct[index]!));
  for (const hash of hashes) buckets[hash >> shift]! += WORD_INTS;
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket]! += buckets[bucket - 1]!;
  // Each bucket fills from its end, which leaves its entry at its start.
  distinct.forEach((key, index) => {
    const hash = hashes[index]!;
    const at = (buckets[hash >> shift]! -= WORD_INTS);
    words[at] = sixLetters(key, 0);
    words[at + 1] = sixLetters(key, 6);
    words[at + 2] = lastInt(key, hash);
    announce(lexicon, key);
  });
  return lexicon;
}

const lastAmended = new WeakMap<Lexicon, { signature: string; amended: Lexicon }>();

/**
 * A lexicon that has no house words yet, with these. It is the same object while the house words stay the
 * same, and the lexicon itself when there are none.
 */
export function withHouseWords(lexicon: Lexicon, { added, banned }: HouseWords): Lexicon {
  if (added.length + banned.length === 0) return lexicon;
  const signature = JSON.stringify([added, banned]);
  const last = lastAmended.get(lexicon);
  if (last?.signature === signature) return last.amended;

  const fresh = added.filter((key) => isSpellable(key) && !hasWord(lexicon, key));
  const amended = {
    filter: fresh.length > 0 ? lexicon.filter.slice() : lexicon.filter,
    completions: fresh.length > 0 ? lexicon.completions.slice() : lexicon.completions,
    buckets: lexicon.buckets,
    words: lexicon.words,
    added: fresh.length > 0 ? buildLexicon(fresh) : null,
    banned: banned.length > 0 ? buildLexicon(banned) : null,
  };
  for (const key of fresh) announce(amended, key);
  lastAmended.set(lexicon, { signature, amended });
  return amended;
}
