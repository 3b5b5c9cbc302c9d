import { join } from 'node:path';
import { ensureBundle } from './setup/bundle.mjs';
import { modules } from './setup/paths.mjs';
import { run } from './setup/processes.mjs';
import { findElectron, nodeEnv } from './setup/runtime.mjs';

const [task, ...args] = process.argv.slice(2);
const display =
  process.platform === 'linux' && !process.env.DISPLAY
    ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24']
    : [];
if (task === 'e2e') ensureBundle();
process.exitCode = run(
  task === 'e2e'
    ? [...display, findElectron(), join(modules, '@playwright', 'test', 'cli.js'), 'test', ...args]
    : [findElectron(), join(modules, 'vitest', 'vitest.mjs'), 'run', ...args],
  { env: nodeEnv() },
);
