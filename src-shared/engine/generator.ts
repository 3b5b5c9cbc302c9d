import { BOARD_SIZE } from '../palavrao/board.ts';
import { FULL_RACK_BONUS, RACK_SIZE, SQUARE_BONUS } from '../palavrao/types.ts';
import { Anagrams, letterAt } from './anagrams.ts';
import { AS_JOKER, LETTER_BITS, POINTS } from './codes.ts';
import type { EngineBoard } from './engine-board.ts';
import { HASH_MASK, LETTER_HASH, WORD_INTS } from './lexicon.ts';
import { BONUS, firstCell, LETTER_MULTIPLIER, LINES, WORD_MULTIPLIER } from './lines.ts';
import type { PlayList } from './play-list.ts';
import { SIZE_STRIDE, SUBRACKS, Subracks } from './subracks.ts';

/**
 * What each leave is worth, in points: 128 finite numbers, indexed by the set of the rack's tiles that stay
 * (bit `i` for tile `i`; 0 is the empty leave). Of equal tiles the last ones stay, and other sets are not read.
 */
export type LeaveValues = Float64Array;
/** Asked only about a play that would otherwise enter the list. It must not use the same Generator. */
export type Accept = (plays: PlayList, play: number) => boolean;

const NO_LEAVES = new Float64Array(SUBRACKS);

/**
 * Finds plays. Make one and reuse it, with any board. A rack is the first `size` codes of an array (see
 * codes.ts), in any order. Both methods empty the list first, and neither lists a swap or a pass.
 */
export class Generator {
  private readonly subracks = new Subracks();
  private readonly cells = new Int32Array(8);
  private readonly letters = new Int32Array(8);
  private readonly spare = new Int32Array(32);
  private anagrams!: Anagrams;
  private board!: EngineBoard;
  private plays!: PlayList;
  private leaves: LeaveValues = NO_LEAVES;
  private accept: Accept | null = null;
  private limit = 0;
  private place = 0;
  private kept = 0;
  private count = 0;
  private multiplier = 0;

  /** Every legal play once, in no useful order until `plays.sort()`. */
  all(
    board: EngineBoard,
    rack: Uint8Array,
    size: number,
    plays: PlayList,
    leaves: LeaveValues | null = null,
  ): void {
    this.best(board, rack, size, plays, 0, leaves);
  }

  /** The best `limit` plays by score plus leave value, best first: the top of `all`, sorted, but far faster. */
  best(
    board: EngineBoard,
    rack: Uint8Array,
    size: number,
    plays: PlayList,
    limit = 1,
    leaves: LeaveValues | null = null,
    accept: Accept | null = null,
  ): void {
    if (this.anagrams?.lexicon !== board.lexicon) this.anagrams = new Anagrams(board.lexicon);
    this.board = board;
    this.plays = plays;
    this.limit = limit;
    this.leaves = leaves ?? NO_LEAVES;
    this.accept = accept;
    plays.count = 0;
    board.refresh();
    this.subracks.load(rack, size);
    const { tiles, allowed, crossTiles, crossPoints } = board;
    const opening = board.tileAt(112) === 0;
    for (let line = 0; line < LINES; line++) {
      if (opening && line % BOARD_SIZE !== 7) continue;
      const first = firstCell(line);
      for (let start = first; start < first + BOARD_SIZE; start++) {
        if (tiles[start - 1]) continue;
        let hash = 0,
          through = 0,
          fixed = 0,
          multiplier = 1,
          count = 0,
          fresh = 0,
          fives = 0,
          sixes = 0,
          touches = false;
        for (let cell = start; cell < first + BOARD_SIZE; cell++) {
          const tile = tiles[cell]!;
          if (tile) {
            hash = (hash + LETTER_HASH[tile & LETTER_BITS]!) & HASH_MASK;
            through += POINTS[tile]!;
          } else {
            if (count === size || !(allowed[cell]! & this.subracks.letters)) break;
            this.cells[count++] = cell;
            fresh |= 1 << (cell - start);
            multiplier *= WORD_MULTIPLIER[cell]!;
            fixed += crossPoints[cell]! * WORD_MULTIPLIER[cell]!;
            const bonus = board.bonusSquares ? BONUS[cell]! : 0;
            if (bonus === 2 ? crossTiles[cell]! > 0 : bonus === crossTiles[cell]! + 1) fixed += SQUARE_BONUS;
            else if (bonus === 5) fives++;
            else if (bonus === 6) sixes++;
          }
          touches ||= opening ? cell === first + 7 : tile > 0 || crossTiles[cell]! > 0;
          const length = cell - start + 1;
          if (!touches || tiles[cell + 1] || length < 2 || count < (opening ? 2 : 1)) continue;
          if (count === 1 && line >= BOARD_SIZE && crossTiles[this.cells[0]!]) continue;
          this.place = (start << BOARD_SIZE) | fresh;
          this.count = count;
          this.multiplier = multiplier;
          this.fill(
            start,
            length,
            hash,
            fixed +
              through * multiplier +
              (count === RACK_SIZE ? FULL_RACK_BONUS : 0) +
              SQUARE_BONUS * (length === 5 ? fives : length === 6 ? sixes : 0),
          );
        }
      }
    }
  }

  private fill(start: number, length: number, hash: number, base: number): void {
    const { subracks, anagrams, count, spare } = this;
    for (let each = 0; each < subracks.countOfSize[count]!; each++) {
      const subrack = subracks.bySize[count * SIZE_STRIDE + each]!;
      anagrams.end = 0;
      anagrams.gather((hash + subracks.hash[subrack]!) & HASH_MASK, subracks.jokers[subrack]!);
      for (let at = 0; at < anagrams.end; at += WORD_INTS) {
        let index = 0;
        while (
          index < length &&
          (this.board.allowed[start + index]! >> letterAt(anagrams.found, at, index)) & 1
        )
          index++;
        if (index < length || letterAt(anagrams.found, at, length)) continue;
        for (let nth = 0; nth < count; nth++)
          spare[(this.letters[nth] = letterAt(anagrams.found, at, this.cells[nth]! - start))] = 0;
        for (let nth = 0; nth < RACK_SIZE; nth++) if ((subrack >> nth) & 1) spare[subracks.tiles[nth]!]!++;
        this.kept = ((1 << subracks.size) - 1) ^ subrack;
        this.lay(0, subracks.jokers[subrack]!, base, 0, 0);
      }
    }
  }

  private lay(nth: number, jokers: number, score: number, head: number, tail: number): void {
    const { plays, spare, limit } = this;
    if (nth === this.count) {
      plays.draft(score, this.place, head, tail, this.kept, nth);
      plays.valueDraft(this.leaves);
      if (limit === 0) plays.count++;
      else if (
        (plays.count < limit || plays.draftBeats(limit - 1)) &&
        (!this.accept || this.accept(plays, plays.count))
      )
        plays.rankDraft(limit);
      return;
    }
    const letter = this.letters[nth]!,
      cell = this.cells[nth]!;
    const inHead = nth < 4 ? 1 << (18 - 6 * nth) : 0,
      inTail = nth < 4 ? 0 : 1 << (36 - 6 * nth);
    if (spare[letter]! > 0) {
      const weight =
        LETTER_MULTIPLIER[cell]! *
        (this.multiplier + (this.board.crossTiles[cell] ? WORD_MULTIPLIER[cell]! : 0));
      spare[letter]!--;
      this.lay(
        nth + 1,
        jokers,
        score + weight * POINTS[letter]!,
        head + letter * inHead,
        tail + letter * inTail,
      );
      spare[letter]!++;
    }
    if (jokers > 0)
      this.lay(
        nth + 1,
        jokers - 1,
        score,
        head + (letter + AS_JOKER) * inHead,
        tail + (letter + AS_JOKER) * inTail,
      );
  }
}
