import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { root } from './paths.mjs';

const TEST_ONLY = /\.test\.[a-z]+$|^testing$/;

function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !TEST_ONLY.test(name))
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of the names and contents of files and folders, their tests aside, and of any other `facts`. */
export function fingerprint(paths, facts = []) {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  for (const file of paths.flatMap((path) => filesUnder(resolve(root, path)))) {
    hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Does `work` unless its `products` are there and were made from inputs with the same fingerprint. */
export function unlessDone({ stamp, inputs, products = [] }, work) {
  const sameInputs = existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs;
  if (sameInputs && products.every((path) => existsSync(path))) return;
  // Work that is cut short must not pass for the work before it.
  rmSync(stamp, { force: true });
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, inputs);
}
