// A thread that does one chore and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { ok, refuse } from '../../src-shared/core/result.ts';
import { CHORES, failureOf } from './chores.ts';

const { name, inputs } = workerData as { name: keyof typeof CHORES; inputs: unknown[] };
try {
  const chore = CHORES[name] as (...inputs: unknown[]) => unknown;
  parentPort?.postMessage(ok(chore(...inputs)), []);
} catch (error) {
  parentPort?.postMessage(refuse({ code: failureOf(error) }), []);
}
