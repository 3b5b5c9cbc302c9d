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

/**
 * Gathers the words that some letters make. It goes by hash, so a stray word may come with them: whoever
 * reads `found` checks the letters.
 */
export class Anagrams {
  readonly lexicon: Lexicon;
  /** Packed words, up to `end`, which the reader sets back to make room. */
  found = new Int32Array(1024 * WORD_INTS);
  end = 0;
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

  /** Adds the words of these letters and so many jokers. */
  gather(hash: number, jokers: number): void {
    if (jokers > 0) this.gatherWithJokers(hash, jokers, 1);
    else if (this.mayBeWord(hash)) this.gatherExact(hash);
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
