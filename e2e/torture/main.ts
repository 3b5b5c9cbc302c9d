// `npm run torture -- --kills N --seed S`. Exits with 1 at the first fault, and then keeps the data folder.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { App } from '../app.ts';
import { createTorture } from './torture.ts';

function readOptions() {
  try {
    const options = {
      kills: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
    } as const;
    const { kills, seed } = parseArgs({ options }).values;
    if (!/^[1-9]\d*$/.test(kills)) throw new Error('--kills takes a whole number from 1');
    if (!/^\d+$/.test(seed)) throw new Error('--seed takes a whole number');
    return { kills: Number(kills), seed: Number(seed) };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run torture -- [--kills N] [--seed S]`);
    return process.exit(2);
  }
}

const { kills, seed } = readOptions();
const app = new App(await mkdtemp(join(tmpdir(), 'palavrao-torture-')));
const torture = createTorture(app, seed);
const { tally } = torture;

async function run() {
  for (;;) {
    await torture.launch();
    const faults = await torture.check();
    if (faults.length > 0 || tally.kills === kills) return faults;
    await torture.playUntilKilled();
    console.error(`Kill ${tally.kills} of ${kills}, after ${tally.moves} moves and ${tally.saves} saves`);
  }
}

const faults = await run().catch((error) => [error.stack]);
await app.quit();
const listed = (counts) =>
  Object.entries(counts)
    .map((entry) => entry.join(' '))
    .join(', ');
console.log(`Seed ${seed}: ${tally.kills} kills (${listed(tally.killedIn)})`);
console.log(`Acknowledged: ${tally.moves} moves, ${tally.saves} saves. Finished: ${listed(tally.finished)}`);
if (faults.length > 0) {
  console.log([...faults, `The data is kept in ${app.folder}`].join('\n'));
  process.exitCode = 1;
} else {
  console.log('Nothing was lost.');
  await rm(app.folder, { recursive: true, force: true, maxRetries: 5 });
}
