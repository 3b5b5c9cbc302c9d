import { RACK_SIZE } from '../palavrao/types.ts';
import { ALL_LETTERS, JOKER_CODE, POINTS } from './codes.ts';
import { HASH_MASK, LETTER_HASH } from './lexicon.ts';

/** A subrack is a set of a rack's tiles: bit `i` stands for tile `i`. */
export const SUBRACKS = 1 << RACK_SIZE;
/** The room for the subracks of one size, of which there are at most 35. */
export const SIZE_STRIDE = 64;
export const MOST_JOKERS = 3;

/** The different choices of tiles that a rack offers, with what the generator asks of each. */
export class Subracks {
  readonly tiles = new Uint8Array(RACK_SIZE);
  size = 0;
  /** The letters that the rack can lay. */
  letters = 0;
  /** From `size * SIZE_STRIDE`, `countOfSize[size]` subracks. Of equal tiles, each has the first ones. */
  readonly bySize = new Uint8Array((RACK_SIZE + 1) * SIZE_STRIDE);
  readonly countOfSize = new Uint8Array(RACK_SIZE + 1);
  /** By subrack. Hash and letters leave the jokers out. */
  readonly hash = new Int32Array(SUBRACKS);
  readonly letterSet = new Int32Array(SUBRACKS);
  readonly jokers = new Uint8Array(SUBRACKS);
  readonly points = new Uint8Array(SUBRACKS);
  readonly topPoints = new Uint8Array(SUBRACKS);
  private readonly sizes = new Uint8Array(SUBRACKS);
  private readonly distinct = new Uint8Array(SUBRACKS);

  load(rack: Uint8Array, size: number): void {
    if (size > RACK_SIZE) throw new RangeError(`A rack has at most ${RACK_SIZE} tiles`);
    const { bySize, countOfSize, hash, letterSet, jokers, points, topPoints, sizes, distinct } = this;
    for (let each = 0; each <= RACK_SIZE; each++) countOfSize[each] = 0;
    let count = 1;
    let letters = 0;
    for (let index = 0; index < size; index++) {
      const tile = (this.tiles[index] = rack[index]!);
      const isJoker = tile === JOKER_CODE;
      const tilePoints = POINTS[tile]!;
      letters |= isJoker ? ALL_LETTERS : 1 << tile;
      let equals = 0;
      for (let earlier = 0; earlier < index; earlier++) if (rack[earlier] === tile) equals |= 1 << earlier;
      for (let each = 0, known = count; each < known; each++) {
        const smaller = distinct[each]!;
        if ((smaller & equals) !== equals) continue;
        const subrack = smaller | (1 << index);
        const tileCount = sizes[smaller]! + 1;
        distinct[count++] = subrack;
        sizes[subrack] = tileCount;
        bySize[tileCount * SIZE_STRIDE + countOfSize[tileCount]!++] = subrack;
        hash[subrack] = (hash[smaller]! + LETTER_HASH[tile]!) & HASH_MASK;
        letterSet[subrack] = letterSet[smaller]! | (isJoker ? ALL_LETTERS : 1 << tile);
        jokers[subrack] = jokers[smaller]! + (isJoker ? 1 : 0);
        points[subrack] = points[smaller]! + tilePoints;
        topPoints[subrack] = Math.max(topPoints[smaller]!, tilePoints);
      }
    }
    if (jokers[(1 << size) - 1]! > MOST_JOKERS)
      throw new RangeError(`A rack has at most ${MOST_JOKERS} jokers`);
    this.size = size;
    this.letters = letters;
  }
}
