import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockedPackages, npm } from './packages.mjs';
import { cache, modules } from './paths.mjs';
import { capture, isOnPath, say, SetupError } from './processes.mjs';
import { fingerprint, unlessDone } from './stamps.mjs';
import { installSystemPackages } from './system.mjs';

const keytar = join(modules, 'keytar');
const addon = join(keytar, 'build', 'Release', 'keytar.node');

function missingTools() {
  if (process.platform !== 'linux') return [];
  const programs = ['g++', 'make', 'python3', 'pkg-config'].filter((program) => !isOnPath(program));
  return existsSync('/usr/include/libsecret-1') ? programs : [...programs, 'libsecret-1-dev'];
}

/** The game runs without keytar, so a failure is told once and tried again only when something changes. */
export function ensureKeytar() {
  if (!existsSync(keytar) || existsSync(addon)) return;
  const log = join(keytar, 'build.log');
  const step = {
    stamp: join(cache, 'keytar.stamp'),
    inputs: fingerprint([], [lockedPackages()['node_modules/keytar'], missingTools()]),
    products: [log],
  };
  unlessDone(step, () => {
    say('Preparing keytar, for "remember me"…');
    let advice = `See ${log}`;
    try {
      installSystemPackages(missingTools());
    } catch (error) {
      // keytar's ready-made binary may yet spare us the tools.
      if (!(error instanceof SetupError)) throw error;
      advice = error.message;
    }
    const { stdout, stderr } = capture(npm('rebuild', 'keytar', '--loglevel=error'), { timeout: 180_000 });
    writeFileSync(log, stdout + stderr);
    if (!existsSync(addon)) say(`keytar did not build, so the game will not offer "remember me". ${advice}`);
  });
}
