import fc from 'fast-check';
import { expect, test } from 'vitest';
import { K_FACTOR, ratingsAfter } from './elo.ts';
import { OUTCOMES } from './games.ts';

test.each([
  [1200, 1200, 'win', 'loss', [1216, 1184]],
  [1200, 1200, 'draw', 'draw', [1200, 1200]],
  // 400 points ahead, a player should win 10 games in 11.
  [1600, 1200, 'win', 'loss', [1603, 1197]],
  [1600, 1200, 'loss', 'win', [1571, 1229]],
  [1600, 1200, 'draw', 'draw', [1587, 1213]],
] as const)('%i against %i, %s and %s', (first, second, outcome, other, after) => {
  const seats = [
    { rating: first, outcome },
    { rating: second, outcome: other },
  ];
  expect(ratingsAfter(seats)).toEqual(after);
  expect(ratingsAfter(seats.toReversed())).toEqual(after.toReversed());
});

test('points only change hands, a winner never loses any, and a game moves at most K', () => {
  const seat = fc.record({
    rating: fc.integer({ min: 0, max: 3000 }),
    outcome: fc.constantFrom(...OUTCOMES),
  });
  fc.assert(
    fc.property(fc.array(seat, { minLength: 2, maxLength: 4 }), (seats) => {
      const after = ratingsAfter(seats);
      const gains = seats.map(({ rating }, at) => (after[at] ?? NaN) - rating);
      expect(gains.reduce((sum, gain) => sum + gain)).toBe(0);
      // With three opponents each share is rounded, which can add a point.
      expect(Math.max(...gains.map(Math.abs))).toBeLessThanOrEqual(K_FACTOR + (seats.length > 3 ? 1 : 0));
      const winners = gains.filter((_, at) => seats[at]?.outcome === 'win');
      if (winners.length === 1) expect(winners[0]).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});
