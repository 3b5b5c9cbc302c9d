import { expect, test } from 'vitest';
import { latestView } from './latestView.ts';

const received = (id, revision) => ({ view: { id, revision }, at: 0 });

test('the first view and each newer one are shown', () => {
  const [first, second] = [received('a', 3), received('a', 4)];
  expect(latestView('a', null, first)).toBe(first);
  expect(latestView('a', first, second)).toBe(second);
});

test('a late reply never replaces a newer view', () => {
  const shown = received('a', 4);
  expect(latestView('a', shown, received('a', 3))).toBe(shown);
});

test('a view of another game is not shown', () => {
  expect(latestView('a', null, received('b', 9))).toBeNull();
});
