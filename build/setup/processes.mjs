import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isatty } from 'node:tty';
import { root } from './paths.mjs';

/** A failure that is told to the user as it stands, with no stack. */
export class SetupError extends Error {}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const isRoot = process.getuid?.() === 0;

/** Progress goes to stderr, so that stdout holds nothing but the command's own results. */
export function say(line) {
  process.stderr.write(`[set-up] ${line}\n`);
}

export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Runs a program in the foreground, passes on any signal to stop, and gives its exit code. */
export async function run([program, ...args], options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  let isStopped = false;
  const forward = (signal) => {
    isStopped = true;
    // A terminal sends Ctrl+C to the child too, and a second one would cut its clean-up short.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit').catch((error) => {
    throw new SetupError(`Could not run ${program}: ${error.message}`);
  });
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  if (isStopped) process.exit(code ?? 1);
  return code ?? 1;
}

/** Runs a part of the set-up, which leaves stdin and stdout alone, and stops at its failure. */
export function runStep([program, ...args], failure, options = {}) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetupError(failure);
}

/** Runs a program out of sight, and gives whether it worked and what it printed. */
export function capture([program, ...args], options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 64 * 1024 * 1024,
    ...options,
  });
  return { ok: status === 0, stdout: stdout ?? '', stderr: stderr ?? '' };
}
