import { advance, onBoard, type Direction, type Square } from '../../src-shared/core/grid.ts';
import {
  atRest,
  changePiece,
  isFree,
  nameJoker,
  pendingTiles,
  pieceOn,
  takeBack,
  type Cursor,
  type Hand,
  type Notice,
  type Piece,
  type Rules,
} from './hand.ts';

/** The next free square that way, or the first one past the edge. */
function nextFree(
  pieces: readonly Piece[],
  from: Square,
  way: Direction,
  step: number,
  rules: Rules,
): Square {
  let square = advance(from, way, step);
  while (onBoard(square, rules.size) && !isFree(pieces, square, rules)) square = advance(square, way, step);
  return square;
}

function middle({ size }: Rules): Cursor {
  return { row: Math.floor(size / 2), col: Math.floor(size / 2), direction: 'across' };
}

/** The free square nearest to the middle, for a player who starts with the keyboard. */
function firstCursor(pieces: readonly Piece[], rules: Rules): Cursor | null {
  const start = middle(rules);
  const distance = ({ row, col }: Square) => Math.hypot(row - start.row, col - start.col);
  const cursors = Array.from({ length: rules.size ** 2 }, (_, index) => ({
    ...start,
    row: Math.floor(index / rules.size),
    col: index % rules.size,
  }));
  const free = cursors.filter((cursor) => isFree(pieces, cursor, rules));
  return free.toSorted((one, other) => distance(one) - distance(other))[0] ?? null;
}

function typeLetter(hand: Hand, letter: string, rules: Rules): Hand {
  const count = (hand.notice?.count ?? 0) + 1;
  const refuse = (code: Notice['code']): Hand => ({ ...hand, notice: { code, letter, count } });
  if (!rules.alphabet.includes(letter)) return refuse('no-such-letter');
  if (hand.asking !== null) return nameJoker(hand, letter, rules);

  const opening = isFree(hand.pieces, middle(rules), rules) && hand.pieces.every(({ square }) => !square);
  const cursor = hand.cursor ?? (opening ? middle(rules) : null);
  if (!cursor) return refuse('no-cursor');
  if (!isFree(hand.pieces, cursor, rules)) return refuse('no-room');
  const standing = hand.pieces.filter(({ square }) => !square);
  const piece =
    standing.find(({ tile }) => tile === letter) ?? standing.find(({ tile }) => tile === rules.joker);
  if (!piece) return refuse('not-on-rack');

  const pieces = changePiece(hand.pieces, piece.id, { square: { row: cursor.row, col: cursor.col }, letter });
  return {
    ...atRest(pieces),
    cursor: { ...cursor, ...nextFree(pieces, cursor, cursor.direction, 1, rules) },
  };
}

function typeCharacter(hand: Hand, character: string, rules: Rules): Hand {
  // A combining mark may come as a keystroke of its own: c and then a cedilla take the C back and lay a Ç.
  const amended = /\p{M}/u.test(character) ? hand.lastKey : null;
  // Modifier letters (ˆ, ˇ) are what some dead keys leave behind.
  if (!amended && !/[\p{Lu}\p{Ll}\p{Lo}]/u.test(character)) return hand;
  const before = amended?.before ?? { ...hand, lastKey: null };
  const text = (amended?.text ?? '') + character;
  return { ...typeLetter(before, rules.fold(text), rules), lastKey: { text, before } };
}

/** Lays a tile for each letter at the cursor, or names the joker being asked. All but letters is ignored. */
export function type(hand: Hand, text: string, rules: Rules): Hand {
  return Array.from(text).reduce((typed, character) => typeCharacter(typed, character, rules), hand);
}

/** Takes back the tile behind the cursor or, with no cursor, the last one in reading order. */
export function backspace(hand: Hand, rules: Rules): Hand {
  const { cursor, pieces } = hand;
  if (!cursor) {
    const last = pendingTiles(pieces, rules).at(-1);
    const piece = last && pieceOn(pieces, last);
    return piece ? takeBack(hand, piece.id, rules) : hand;
  }
  const behind = nextFree([], cursor, cursor.direction, -1, rules);
  if (!onBoard(behind, rules.size)) return hand;
  const piece = pieceOn(pieces, behind);
  return { ...(piece ? takeBack(hand, piece.id, rules) : atRest(pieces)), cursor: { ...cursor, ...behind } };
}

/** An arrow key: the cursor hops over tiles, and stops at the edge. */
export function moveCursor(hand: Hand, way: Direction, step: 1 | -1, rules: Rules): Hand {
  const { cursor, pieces } = hand;
  if (!cursor) return { ...atRest(pieces), cursor: firstCursor(pieces, rules) };
  const within = { row: Math.min(cursor.row, rules.size - 1), col: Math.min(cursor.col, rules.size - 1) };
  const square = nextFree(pieces, within, way, step, rules);
  return onBoard(square, rules.size) ? { ...atRest(pieces), cursor: { ...cursor, ...square } } : hand;
}
