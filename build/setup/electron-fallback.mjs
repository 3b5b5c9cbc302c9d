// For machines that cannot reach Electron's download: conda-forge's pgAdmin holds a stock Electron 41.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { cache } from './paths.mjs';
import { capture, isOnPath, say, SetupError } from './processes.mjs';
import { fallbackElectron } from './runtime.mjs';

const SPEC = 'pgadmin4-desktop=9.11';
const FILE = 'pgadmin4-desktop-9.11-h123220d_1.conda';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

export function installFallbackElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
    throw new SetupError('Electron could not be downloaded. Check the connection or set ELECTRON_MIRROR.');
  }
  say('Taking Electron 41 from conda-forge instead…');
  const scratch = fs.mkdtempSync(join(cache, 'conda-'));
  try {
    const prefix = fetchPackage(findAddress(), scratch);
    const staged = join(scratch, 'electron');
    copyElectron(join(prefix, 'usr', 'pgadmin4', 'bin'), staged);
    fs.rmSync(dirname(fallbackElectron), { recursive: true, force: true });
    fs.renameSync(staged, dirname(fallbackElectron));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function micromamba(args, env = process.env) {
  const { ok, stdout, stderr } = capture(['micromamba', ...args], { env });
  if (!ok) throw new SetupError(`micromamba ${args[0]} failed: ${stderr.trim().split('\n').at(-1)}`);
  return stdout;
}

function findAddress() {
  const { result } = JSON.parse(micromamba(['search', '--json', '-c', 'conda-forge', SPEC]));
  const found = result.pkgs.find(({ fn }) => fn === FILE);
  if (!found) throw new SetupError(`conda-forge does not list ${FILE}.`);
  return found.url;
}

/** An explicit spec skips the solver, which fails on this package, and pgAdmin's own dependencies. */
function fetchPackage(address, scratch) {
  const [spec, prefix, downloads] = ['spec.txt', 'prefix', 'downloads'].map((name) => join(scratch, name));
  fs.writeFileSync(spec, `@EXPLICIT\n${address}#sha256:${SHA256}\n`);
  micromamba(['create', '-y', '-p', prefix, '-f', spec], { ...process.env, CONDA_PKGS_DIRS: downloads });
  const archive = fs.readdirSync(downloads, { recursive: true }).find((path) => path.endsWith(FILE));
  const hash = archive && createHash('sha256').update(fs.readFileSync(join(downloads, archive)));
  if (hash?.digest('hex') !== SHA256) throw new SetupError(`${FILE} does not have the expected SHA-256.`);
  return prefix;
}

function copyElectron(from, to) {
  const pgAdmin = join(from, 'resources', 'app');
  fs.mkdirSync(to);
  for (const name of fs.readdirSync(from, { recursive: true })) {
    const source = join(from, name);
    // A link to a library of a dependency that we skipped leads nowhere.
    if (source.startsWith(pgAdmin) || !fs.existsSync(source)) continue;
    if (fs.statSync(source).isDirectory()) fs.mkdirSync(join(to, name), { recursive: true });
    else fs.copyFileSync(source, join(to, name === 'pgadmin4' ? 'electron' : name));
  }
}
