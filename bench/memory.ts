import { setTimeout as sleep } from 'node:timers/promises';
import { interleave, ratioFinding, type Finding } from './figures.ts';
import { startGuestGame } from './game.ts';
import { withLaunch } from './launch.ts';
import { mebibytes } from './processes.ts';

const ROUNDS = 3;
const SETTLE_MS = 3000;

export async function memory(): Promise<Finding> {
  const samples = await interleave(ROUNDS, (subject) =>
    withLaunch(subject, async (launch) => {
      // A click loads the driver's scripts into the page, so the bare window gets one too.
      await (subject === 'app' ? startGuestGame(launch.page) : launch.page.getByRole('button').click());
      await sleep(SETTLE_MS);
      return mebibytes(launch);
    }),
  );
  return ratioFinding(samples, 'MiB', 1.5);
}
