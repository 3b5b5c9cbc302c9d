import { existsSync, readFileSync } from 'node:fs';

/** Where Debian's package `wbrazilian` puts its list. */
const FILE = '/usr/share/dict/brazilian';

export function hasWbrazilian(): boolean {
  return existsSync(FILE);
}

export function readWbrazilian(): Set<string> {
  if (!hasWbrazilian()) throw new Error(`${FILE} is missing: install the Debian package wbrazilian`);
  return new Set(readFileSync(FILE, 'utf8').split('\n'));
}
