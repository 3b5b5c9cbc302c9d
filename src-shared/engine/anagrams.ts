import { ALL_LETTERS, LETTER_COUNT, lowestBit } from './codes.ts';
import {
  filterBits,
  HASH_MASK,
  holds,
  LETTER_HASH,
  shiftFor,
  TAG_BITS,
  TAG_MASK,
  WORD_INTS,
  type Lexicon,
} from './lexicon.ts';

const MEMO_SLOTS = 4096;
/** Hash, jokers and epoch, and where the words start and end. */
const MEMO_INTS = 4;

/**
 * Gathers the words that some letters make. It goes by hash, so a stray word may come with them: whoever
 * reads `found` checks the letters.
 */
export class Anagrams {
  readonly lexicon: Lexicon;
  /** Packed words, up to `end`. */
  found = new Int32Array(1024 * WORD_INTS);
  end = 0;
  /** Where the words of the last `recall` end. */
  recalledEnd = 0;
  private memo: Int32Array | null = null;
  private epoch = 0;
  private readonly filter: Int32Array;
  private readonly filterShift: number;
  private readonly completions: Int32Array;
  private readonly completionShift: number;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.filter = lexicon.filter;
    this.filterShift = shiftFor(lexicon.filter.length);
    this.completions = lexicon.completions;
    this.completionShift = shiftFor(lexicon.completions.length);
  }

  mayBeWord(hash: number): boolean {
    const bits = filterBits(hash);
    return (this.filter[hash >> this.filterShift]! & bits) === bits;
  }

  /** Where the words of these letters and so many jokers start. Many spans ask the same, so it remembers. */
  recall(hash: number, jokers: number): number {
    const memo = (this.memo ??= new Int32Array(MEMO_SLOTS * MEMO_INTS));
    const at = ((hash + jokers) & (MEMO_SLOTS - 1)) * MEMO_INTS;
    if (memo[at] !== hash || memo[at + 1] !== this.epoch + jokers) {
      memo[at] = hash;
      memo[at + 1] = this.epoch + jokers;
      memo[at + 2] = this.end;
      if (jokers > 0) this.gatherWithJokers(hash, jokers, 1);
      else this.gatherExact(hash);
      memo[at + 3] = this.end;
    }
    this.recalledEnd = memo[at + 3]!;
    return memo[at + 2]!;
  }

  /** Empties `found`, and the memory of `recall`. */
  forget(): void {
    this.end = 0;
    this.epoch = (this.epoch + 4) & HASH_MASK;
    if (this.epoch === 0) this.memo = null;
  }

  /** Adds the words of these letters and one more, out of a set. */
  gatherWithOneOf(hash: number, letters: number): void {
    for (let left = this.completions[hash >> this.completionShift]! & letters; left; left &= left - 1) {
      const whole = (hash + LETTER_HASH[lowestBit(left)]!) & HASH_MASK;
      if (this.mayBeWord(whole)) this.gatherExact(whole);
    }
  }

  // The jokers take their letters in alphabetical order, so that no word comes twice.
  private gatherWithJokers(hash: number, jokers: number, from: number): void {
    if (jokers === 1) return this.gatherWithOneOf(hash, ALL_LETTERS & (-1 << from));
    for (let letter = from; letter <= LETTER_COUNT; letter++) {
      this.gatherWithJokers((hash + LETTER_HASH[letter]!) & HASH_MASK, jokers - 1, letter);
    }
  }

  private gatherExact(hash: number): void {
    this.gatherFrom(this.lexicon, hash);
    if (this.lexicon.added) this.gatherFrom(this.lexicon.added, hash);
  }

  private gatherFrom({ buckets, words }: Lexicon, hash: number): void {
    const { banned } = this.lexicon;
    const bucket = hash >> shiftFor(buckets.length);
    const tag = hash & TAG_MASK;
    for (let at = buckets[bucket]!, stop = buckets[bucket + 1]!; at < stop; at += WORD_INTS) {
      const last = words[at + 2]!;
      if (last >> TAG_BITS !== tag) continue;
      if (banned && holds(banned, hash, words[at]!, words[at + 1]!, last)) continue;
      if (this.end === this.found.length) this.grow();
      const { found, end } = this;
      found[end] = words[at]!;
      found[end + 1] = words[at + 1]!;
      found[end + 2] = last & TAG_MASK;
      this.end = end + WORD_INTS;
    }
  }

  private grow(): void {
    const larger = new Int32Array(this.found.length * 2);
    larger.set(this.found);
    this.found = larger;
  }
}

/** The letter at an index of the packed word at `at`; 0 past its end. */
export function letterAt(found: Int32Array, at: number, index: number): number {
  const int = (index * 43) >> 8; // index / 6
  return (found[at + int]! >> (5 * (index - 6 * int))) & 31;
}
