import { expect, test } from 'vitest';
import { foldPortuguese, stripMarks } from './letters.ts';

test.each([
  ['não', 'NAO'],
  ['coração', 'CORAÇAO'],
  ['CAÇA', 'CAÇA'],
  ['caca', 'CACA'],
  ['c\u0327', 'Ç'],
  ['ć', 'Ç'],
  ['C\u0301', 'Ç'],
  ['lingüiça', 'LINGUIÇA'],
])('%s folds to %s', (text, key) => expect(foldPortuguese(text)).toBe(key));

test('stripping takes the cedilla too', () => expect(stripMarks('dança')).toBe('DANCA'));
