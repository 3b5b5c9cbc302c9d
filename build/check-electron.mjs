// Fails unless set-up found the Electron that installers ship, so that a release is never tested on the fallback.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { modules } from './setup/paths.mjs';
import { capture } from './setup/processes.mjs';
import { findElectron, nodeEnv } from './setup/runtime.mjs';

const shipped = JSON.parse(readFileSync(join(modules, 'electron', 'package.json'), 'utf8')).version;
const found = capture([findElectron(), '-p', 'process.versions.electron'], { env: nodeEnv() }).stdout.trim();
console.log(`Electron ${found} is set up, and ${shipped} is shipped.`);
process.exitCode = found === shipped ? 0 : 1;
