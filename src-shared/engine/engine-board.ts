import { BOARD_SIZE, laidTiles } from '../palavrao/board.ts';
import type { Board } from '../palavrao/types.ts';
import { Anagrams, letterAt } from './anagrams.ts';
import { ALL_LETTERS, laidCode, LETTER_BITS, letterOfLaid, POINTS } from './codes.ts';
import { HASH_MASK, LETTER_HASH, withHouseWords, WORD_INTS, type Lexicon } from './lexicon.ts';
import { CELL_OF_SQUARE, CELLS, lineOf, LINES, STRIDE, TWIN } from './lines.ts';
import type { PlayList } from './play-list.ts';
import type { Puzzle } from './types.ts';

const SQUARES = BOARD_SIZE * BOARD_SIZE;

/**
 * The board of a search, changed in place, with its rules. Cross-checks are redone only beside tiles that
 * came or went, and only when plays are next generated. Make a few and reuse them: nothing but the
 * constructor, `load` and `wordsFormed` allocates.
 */
export class EngineBoard {
  readonly lexicon: Lexicon;
  readonly bonusSquares: boolean;
  /** The tables by cell (see lines.ts) and by line are for the generator, after `refresh`. */
  readonly tiles: Uint8Array;
  /** The letters that a word along the line may have in each cell. */
  readonly allowed: Int32Array;
  /** The face value of the tiles that an empty cell would join crosswise, and how many they are. */
  readonly crossPoints: Uint8Array;
  readonly crossTiles: Uint8Array;
  /** For each line, a bit for each cell with a tile. */
  readonly occupied: Int32Array;
  private readonly stale: Int32Array;
  /** The squares in the order in which they were filled, and how many were filled before each play. */
  private readonly filled: Uint8Array;
  private readonly filledBefore: Uint8Array;
  private filledCount = 0;
  private playCount = 0;
  /** All the tables above, so that a copy is one move of memory. */
  private readonly memory: Uint8Array;
  private readonly anagrams: Anagrams;

  /** An empty board. For house words, pass the lexicon from `withHouseWords`. */
  constructor(lexicon: Lexicon, bonusSquares = false) {
    this.lexicon = lexicon;
    this.bonusSquares = bonusSquares;
    this.anagrams = new Anagrams(lexicon);
    const buffer = new ArrayBuffer(4 * (CELLS + 2 * LINES) + 3 * CELLS + 2 * SQUARES);
    let used = 0;
    const ints = (length: number) => new Int32Array(buffer, (used += 4 * length) - 4 * length, length);
    const bytes = (length: number) => new Uint8Array(buffer, (used += length) - length, length);
    this.memory = new Uint8Array(buffer);
    this.allowed = ints(CELLS).fill(ALL_LETTERS);
    this.occupied = ints(LINES);
    this.stale = ints(LINES);
    this.tiles = bytes(CELLS);
    this.crossPoints = bytes(CELLS);
    this.crossTiles = bytes(CELLS);
    this.filled = bytes(SQUARES);
    this.filledBefore = bytes(SQUARES);
  }

  /** The board of a puzzle, with its bonus squares and house words. */
  static of(lexicon: Lexicon, puzzle: Omit<Puzzle, 'rack'>): EngineBoard {
    const board = new EngineBoard(withHouseWords(lexicon, puzzle.houseWords), puzzle.bonusSquares);
    board.load(puzzle.board);
    return board;
  }

  clear(): void {
    this.memory.fill(0);
    this.allowed.fill(ALL_LETTERS);
    this.filledCount = this.playCount = 0;
  }

  load(board: Board): void {
    this.clear();
    for (const laid of laidTiles(board)) this.put(laid.row * BOARD_SIZE + laid.col, laidCode(laid));
  }

  /** From a board with the same rules; about 4 kB. */
  copyFrom(other: EngineBoard): void {
    other.refresh();
    this.memory.set(other.memory);
    this.filledCount = other.filledCount;
    this.playCount = other.playCount;
  }

  /** The code of the tile on `row * 15 + col`, or 0. */
  tileAt(square: number): number {
    return this.tiles[CELL_OF_SQUARE[square]!]!;
  }

  play(plays: PlayList, play: number): void {
    this.filledBefore[this.playCount++] = this.filledCount;
    for (let nth = 0, count = plays.tileCount(play); nth < count; nth++) {
      this.put(plays.square(play, nth), plays.tile(play, nth));
    }
  }

  /** Takes back the last `play` that still stands. */
  undo(): void {
    if (this.playCount === 0) throw new RangeError('There is no play to undo');
    const before = this.filledBefore[--this.playCount]!;
    while (this.filledCount > before) this.change(this.filled[--this.filledCount]!, 0);
  }

  /** The keys of the words that a play would form here, the main word first. */
  wordsFormed(plays: PlayList, play: number): string[] {
    const { tiles } = this;
    const along = Array.from({ length: plays.tileCount(play) }, (_, nth) => {
      const across = CELL_OF_SQUARE[plays.square(play, nth)]!;
      return plays.isDown(play) ? TWIN[across]! : across;
    });
    const wordThrough = (cell: number) => {
      let word = '';
      for (let here = this.runStart(cell); tiles[here]; here++) word += letterOfLaid(tiles[here]!);
      return word;
    };
    along.forEach((cell, nth) => (tiles[cell] = tiles[TWIN[cell]!] = plays.tile(play, nth)));
    const words = [along[0]!, ...along.map((cell) => TWIN[cell]!)].map(wordThrough);
    for (const cell of along) tiles[cell] = tiles[TWIN[cell]!] = 0;
    return words.filter((word) => word.length > 1);
  }

  /** Brings the cross-checks up to date. */
  refresh(): void {
    const { stale, occupied } = this;
    for (let line = 0; line < LINES; line++) {
      for (let cells = stale[line]! & ~occupied[line]!; cells; cells &= cells - 1) {
        this.crossCheck((line + 1) * STRIDE + 31 - Math.clz32(cells & -cells));
      }
      stale[line] = 0;
    }
  }

  private put(square: number, tile: number): void {
    this.filled[this.filledCount++] = square;
    this.change(square, tile);
  }

  private change(square: number, tile: number): void {
    const across = CELL_OF_SQUARE[square]!;
    this.changeCell(across, tile);
    this.changeCell(TWIN[across]!, tile);
  }

  private changeCell(cell: number, tile: number): void {
    this.tiles[cell] = tile;
    this.allowed[cell] = 1 << (tile & LETTER_BITS);
    this.occupied[lineOf(cell)]! ^= 1 << (cell % STRIDE);
    this.markStale(cell);
    this.markStale(TWIN[this.runStart(cell) - 1]!);
    this.markStale(TWIN[this.runEnd(cell)]!);
  }

  private markStale(cell: number): void {
    if (cell > 0) this.stale[lineOf(cell)]! |= 1 << (cell % STRIDE);
  }

  /** The first of the tiles that lie just before a cell, or the cell itself. */
  private runStart(cell: number): number {
    let start = cell;
    while (this.tiles[start - 1]) start--;
    return start;
  }

  /** The first empty cell after a cell. */
  private runEnd(cell: number): number {
    let end = cell + 1;
    while (this.tiles[end]) end++;
    return end;
  }

  private crossCheck(cell: number): void {
    const { tiles, anagrams } = this;
    const gap = TWIN[cell]!;
    const start = this.runStart(gap);
    const length = this.runEnd(gap) - start;
    let points = 0;
    let hash = 0;
    for (let here = start; here < start + length; here++) {
      points += POINTS[tiles[here]!]!;
      hash = (hash + LETTER_HASH[tiles[here]! & LETTER_BITS]!) & HASH_MASK;
    }
    this.crossPoints[cell] = points;
    this.crossTiles[cell] = length - 1;
    if (length === 1) {
      this.allowed[cell] = ALL_LETTERS;
      return;
    }

    anagrams.forget();
    anagrams.gatherWithOneOf(hash, ALL_LETTERS);
    const { found } = anagrams;
    let allowed = 0;
    for (let at = 0; at < anagrams.end; at += WORD_INTS) {
      let index = 0;
      while (
        index <= length &&
        (start + index === gap || letterAt(found, at, index) === (tiles[start + index]! & LETTER_BITS))
      ) {
        index++;
      }
      if (index > length) allowed |= 1 << letterAt(found, at, gap - start);
    }
    this.allowed[cell] = allowed & ALL_LETTERS;
  }
}
