import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../main.ts', import.meta.url));
const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };

export function runCli(args: string[], input: string | Uint8Array = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    env,
    maxBuffer: 1e8,
  });
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}

export function startCli(args: string[]) {
  return spawn(process.execPath, [MAIN, ...args], { env });
}
