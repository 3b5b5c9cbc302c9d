import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Store from 'electron-store';
import * as z from 'zod/mini';
import { decodeText } from './files/text.ts';

// A value that is missing or wrong falls back alone; the others, and keys of later versions, stay.
const schema = z.object({
  recentFiles: z.catch(z.array(z.string()), []),
});

export type Settings = z.infer<typeof schema>;
export type Preferences = ReturnType<typeof openPreferences>;

function keepAsideIfBroken(file: string): void {
  if (!existsSync(file)) return;
  try {
    z.object({}).parse(JSON.parse(decodeText(readFileSync(file))));
  } catch {
    renameSync(file, `${file}.broken-${Date.now()}`);
  }
}

export function openPreferences(folder: string) {
  keepAsideIfBroken(join(folder, 'settings.json'));
  const store = new Store({ cwd: folder, name: 'settings' });
  let settings = schema.parse(store.store);
  return {
    get: (): Settings => settings,
    set(changes: Partial<Settings>): void {
      settings = { ...settings, ...changes };
      store.set(changes);
    },
  };
}
