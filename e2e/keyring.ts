import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const hasKeyringTools = () =>
  process.platform === 'linux' &&
  ['dbus-run-session', 'dbus-send', 'gnome-keyring-daemon'].every(
    (tool) => !spawnSync(tool, ['--help']).error,
  );

/** Starts an unlocked GNOME keyring on a bus of its own, inside the folder. The user's keyring is never touched. */
export async function startKeyring(folder) {
  const home = join(folder, 'keyring');
  await mkdir(home, { mode: 0o700 });
  const apart = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home };
  // The bus lives for as long as its one command, which waits for its input to end.
  const holder = 'console.log(process.env.DBUS_SESSION_BUS_ADDRESS); process.stdin.resume()';
  const bus = spawn('dbus-run-session', ['--', process.execPath, '-e', holder], {
    env: { ...apart, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const [address] = await once(bus.stdout, 'data');
  const env = { DBUS_SESSION_BUS_ADDRESS: String(address).trim() };

  const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
    env: { ...apart, ...env },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  daemon.stdin.end('a password for the test keyring');

  const question = ['--print-reply', '--dest=org.freedesktop.DBus', '/', 'org.freedesktop.DBus.NameHasOwner'];
  const answer = () =>
    String(
      spawnSync('dbus-send', [...question, 'string:org.freedesktop.secrets'], { env: { ...apart, ...env } })
        .stdout,
    );
  await expect.poll(answer, { message: 'the keyring is on the bus' }).toContain('true');

  return {
    env,
    stop() {
      daemon.kill();
      bus.stdin.end();
    },
  };
}
