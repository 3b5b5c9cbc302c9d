import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cache = join(root, '.cache');
export const modules = join(root, 'node_modules');

const defaultOut = join(root, 'out');
export const out = resolve(root, process.env.PALAVRAO_OUT || defaultOut);

/** The folder that Electron is given to run: a moved bundle has a package.json of its own. */
export const appFolder = out === defaultOut ? resolve(root) : out;
