import { expect, test } from 'vitest';
import { initialOf } from './initial.ts';

test.each([
  ['ana', 'A'],
  ['“e\u0301rica”', 'É'],
  ['Jogador 2', '2'],
  ['Bia 2015', 'B'],
  ['…', '?'],
])('%s is shown as %s', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
