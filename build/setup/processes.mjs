import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './paths.mjs';

/** A failure that is told to the user as it stands, with no stack. */
export class SetupError extends Error {}

export const isRoot = process.getuid?.() === 0;

/** Progress goes to stderr, so that stdout holds nothing but the command's own results. */
export function say(line) {
  process.stderr.write(`[set-up] ${line}\n`);
}

export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Runs a program in the foreground and gives its exit code. */
export function run([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error && error.code !== 'ETIMEDOUT') throw new SetupError(`Could not run ${program}: ${error.message}`);
  return status ?? 1;
}

/** Runs a part of the set-up, which leaves stdin and stdout alone, and stops at its failure. */
export function runStep(command, failure, options = {}) {
  if (run(command, { stdio: ['ignore', 2, 2], ...options }) !== 0) throw new SetupError(failure);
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
