import { expect, test } from 'vitest';
import { EMPTY_BOARD } from './board.ts';
import { chooseHint } from './hint.ts';
import { scorePlay } from './score.ts';
import { boardOf, tilesOf } from './testing/rig.ts';
import { NO_HOUSE_WORDS } from './types.ts';

function hint(notations, { common = [], offensive = [], board = EMPTY_BOARD }) {
  const puzzle = { board, rack: [], bonusSquares: false, houseWords: NO_HOUSE_WORDS };
  const plays = notations.map((notation) => scorePlay(board, tilesOf(notation, board), puzzle).value);
  const vocabulary = {
    isCommon: (key) => common.includes(key),
    isOffensive: (key) => offensive.includes(key),
  };
  return chooseHint(plays, puzzle, vocabulary)?.words[0].key ?? null;
}

test('a common word is preferred, unless it scores under half of the best', () => {
  expect(hint(['8H CASA', '8H ZAS'], { common: ['CASA'] })).toBe('CASA');
  expect(hint(['8H AS', '8H ZAS'], { common: ['AS'] })).toBe('ZAS');
});

test('an offensive word is never suggested, not even as a cross word or for want of another', () => {
  expect(hint(['8H CASA', '8H ZAS'], { common: ['ZAS'], offensive: ['ZAS'] })).toBe('CASA');
  expect(hint(['9H ZE'], { board: boardOf('8H CASA') })).toBe('ZE');
  expect(hint(['9H ZE'], { board: boardOf('8H CASA'), offensive: ['AE'] })).toBeNull();
});
