import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installFallbackElectron } from './electron-fallback.mjs';
import { cache, modules } from './paths.mjs';
import { say } from './processes.mjs';
import { findElectron } from './runtime.mjs';

const PATIENCE_SECONDS = 12;
const electronPackage = join(modules, 'electron');
const unpacked = join(electronPackage, 'dist');

export async function ensureElectron() {
  if (findElectron()) return;
  const { version } = JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8'));
  say(`Downloading Electron ${version}…`);
  const failure = await download();
  if (failure === undefined) return;
  say(`Electron's own download failed (${failure}).`);
  installFallbackElectron();
}

/** Runs Electron's installer for as long as bytes keep arriving. Gives the reason if it fails. */
async function download() {
  rmSync(unpacked, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'download-'));
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch, ELECTRON_GET_NO_PROGRESS: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let complaint = '';
  installer.stderr.on('data', (text) => (complaint += text));

  let [seconds, lastChange, lastSize] = [0, 0, 0];
  const watch = setInterval(() => {
    seconds += 1;
    const size = sizeOf(scratch);
    if (size !== lastSize || existsSync(unpacked)) [lastChange, lastSize] = [seconds, size];
    if (seconds % 5 === 0 && size > 0) say(`${Math.round(size / 1e6)} MB so far`);
    if (seconds - lastChange >= PATIENCE_SECONDS) installer.kill();
  }, 1000);

  const [code] = await once(installer, 'close');
  clearInterval(watch);
  rmSync(scratch, { recursive: true, force: true });
  if (code === 0) return undefined;
  return installer.killed ? `nothing came for ${PATIENCE_SECONDS} s` : complaint.trim().split('\n')[0];
}

function sizeOf(folder) {
  try {
    return readdirSync(folder, { recursive: true })
      .map((name) => statSync(join(folder, name)))
      .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  } catch {
    // The installer has just moved the file away.
    return 0;
  }
}
