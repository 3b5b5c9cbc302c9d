import { expect, test } from 'vitest';
import { formatAgo, formatPercent, plural } from './format.ts';

test('a percentage is rounded, but never to all or to none', () => {
  expect([0, 0.001, 2 / 3, 0.999, 1].map(formatPercent)).toEqual(['0%', '1%', '67%', '99%', '100%']);
});

test('only one is singular', () => {
  const said = [0, 1, -1, 1200].map((count) => plural(count, 'ponto', 'pontos'));
  expect(said).toEqual(['0 pontos', '1 ponto', '-1 ponto', '1.200 pontos']);
});

test.each([
  ['2024-05-10T09:00', 'agora mesmo'],
  ['2024-05-10T07:55', 'há 5 minutos'],
  ['2024-05-10T06:30', 'há 1 hora'],
  ['2024-05-09T07:00', 'ontem'],
  ['2024-05-08T23:00', 'anteontem'],
  ['2024-03-01T12:00', '1 de mar. de 2024'],
])('at 8:00 on 10 May, %s is "%s"', (time, said) => {
  expect(formatAgo(Date.parse(time), Date.parse('2024-05-10T08:00'))).toBe(said);
});
