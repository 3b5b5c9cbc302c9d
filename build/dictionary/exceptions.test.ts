import { expect, test } from 'vitest';
import { parseExceptions, readExceptions } from './exceptions.ts';
import { expand } from './expand.ts';

test('reads additions and removals', () => {
  expect(parseExceptions('# Note\r\n\r\n-cm: symbol\r\n+riquinho/D (rico): diminutive\r\n')).toEqual({
    removed: [{ word: 'cm', flags: '' }],
    added: [{ word: 'riquinho', flags: 'D', lemma: 'rico' }],
  });
});

test('names a line that gives no reason', () => {
  expect(() => parseExceptions('-cm: symbol\n-ml')).toThrow('line 2');
});

test('every removal names a word that VERO has', () => {
  const unseen = new Set(readExceptions().removed.map(({ word }) => word));
  expand({ added: [], removed: [] }, ({ spelling }) => unseen.delete(spelling));
  expect([...unseen]).toEqual([]);
});
