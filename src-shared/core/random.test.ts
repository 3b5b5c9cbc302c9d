import { expect, test } from 'vitest';
import { seeded, shuffle } from './random.ts';

test('a seed always gives the same shuffle, and its neighbour another', () => {
  const letters = [...'ABCDEFGHIJ'];
  expect(shuffle(letters, seeded(1))).toEqual(shuffle(letters, seeded(1)));
  expect(shuffle(letters, seeded(2))[0]).not.toEqual(shuffle(letters, seeded(1))[0]);
});

test('every order is equally likely', () => {
  const counts = new Map();
  let random = seeded(3);
  for (let round = 0; round < 60_000; round++) {
    const [order, next] = shuffle([...'ABC'], random);
    random = next;
    counts.set(order.join(''), (counts.get(order.join('')) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(365);
});
