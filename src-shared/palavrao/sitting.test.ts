import { expect, test } from 'vitest';
import { readRecord, writeRecord } from './record.ts';
import { handOver, intend, timedOut } from './sitting.ts';
import { GUESTS, riggedGame } from './testing/rig.ts';

const spell = (key) => key.toLowerCase();
const after = (sitting, ...kinds) =>
  kinds.reduce((last, kind) => intend(last, { kind }, spell).value, sitting);
const runOut = (sitting) => timedOut(after(sitting, 'lift'), spell);
const COMPUTER = { name: 'Onça', profileId: null, computer: 'expert' };

test('two timeouts pause the game, but not when a take-back returns to them', () => {
  const deserted = runOut(runOut(handOver(riggedGame())));
  expect(deserted).toMatchObject({ stage: 'paused', pauseCause: 'absence' });
  expect(after(deserted, 'lift', 'pass', 'take-back')).toMatchObject({ stage: 'curtain', pauseCause: null });
});

test('a second timeout that ends the game does not pause it', () => {
  expect(runOut(runOut(handOver(riggedGame({ options: { moveLimit: 1 } })))).stage).toBe('over');
});

test.each([
  ['curtain', {}],
  ['curtain', { options: { racks: 'open' } }],
  ['playing', { seats: [GUESTS[0], COMPUTER] }],
  ['thinking', { seats: [COMPUTER, GUESTS[1]] }],
])('a stored game opens at the stage %s, given %j', (stage, rig) => {
  expect(readRecord(writeRecord(handOver(riggedGame(rig)))).value.stage).toBe(stage);
});
