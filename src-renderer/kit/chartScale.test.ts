import { expect, test } from 'vitest';
import { ticksFor } from './chartScale.ts';

test.each([
  [
    [0, 12, 371],
    [0, 100, 200, 300, 400],
  ],
  [
    [1488, 1531],
    [1480, 1500, 1520, 1540],
  ],
  [
    [0, -10, 45],
    [-20, 0, 20, 40, 60],
  ],
  [
    [0, 0],
    [0, 1],
  ],
  [[], [0, 1]],
])('the ticks of %j', (values, ticks) => {
  expect(ticksFor(values)).toEqual(ticks);
});
