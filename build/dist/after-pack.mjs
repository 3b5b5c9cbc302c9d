// electron-builder calls this for each packed app, before it signs it or makes an installer of it.
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const LIMIT_MB = 100;
/** electron-builder's numbers for architectures. */
const ARCHITECTURES = ['ia32', 'x64', 'armv7l', 'arm64'];

/** Gives the megabytes in the app's resources folder, which holds all that we add to Electron. */
export function checkSize(resources) {
  const megabytes = readdirSync(resources, { recursive: true })
    .map((name) => lstatSync(join(resources, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size / 1e6 : 0), 0);
  if (megabytes > LIMIT_MB) {
    throw new Error(`The app adds ${megabytes.toFixed(1)} MB to Electron, and the limit is ${LIMIT_MB} MB.`);
  }
  return megabytes;
}

export function checkSqlite(resources, target) {
  const folder = join(resources, 'app.asar.unpacked', 'node_modules', 'better-sqlite3', 'prebuilds');
  const found = existsSync(folder) ? readdirSync(folder).join(', ') : '';
  if (found !== `${target}.node`) {
    throw new Error(
      `The app for ${target} got the wrong SQLite (${found || 'none'}). Build it on that system.`,
    );
  }
}

/** Electron stops at launch unless its helper apps spell the bundle's name with the very same code points. */
export function checkMacHelpers(contents) {
  const plist = readFileSync(join(contents, 'Info.plist'), 'utf8');
  const name = /<key>CFBundleName<\/key>\s*<string>(.*?)<\/string>/.exec(plist)?.[1];
  if (!readdirSync(join(contents, 'Frameworks')).includes(`${name} Helper.app`)) {
    throw new Error('CFBundleName in electron-builder.yml does not spell the name as the helper apps do.');
  }
}

export default function afterPack({ appOutDir, arch, electronPlatformName, packager }) {
  const resources = packager.getResourcesDir(appOutDir);
  // Electron's welcome app stays behind when Electron is copied from a folder.
  rmSync(join(resources, 'default_app.asar'), { force: true });
  checkSqlite(resources, `${electronPlatformName}-${ARCHITECTURES[arch]}`);
  if (electronPlatformName === 'darwin') checkMacHelpers(join(resources, '..'));
  console.log(`  • ${checkSize(resources).toFixed(1)} MB on top of Electron, of at most ${LIMIT_MB}`);
}
