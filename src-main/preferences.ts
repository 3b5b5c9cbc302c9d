import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Store from 'electron-store';
import * as z from 'zod/mini';
import { parseJson } from '../src-shared/core/record.ts';
import { decodeText } from './files/text.ts';

// A value that is missing or wrong falls back alone; the others, and keys of later versions, stay.
const schema = z.object({
  recentFiles: z.catch(z.array(z.string()), []),
});

export type Settings = z.infer<typeof schema>;
export type Preferences = ReturnType<typeof openPreferences>;

/** Leaves UTF-8 JSON or no file, since electron-store reads nothing else. */
function mend(file: string): void {
  if (!existsSync(file)) return;
  const bytes = readFileSync(file);
  const text = decodeText(bytes);
  if (!schema.safeParse(parseJson(text)).success) renameSync(file, `${file}.broken-${Date.now()}`);
  else if (text !== bytes.toString()) writeFileSync(file, text);
}

export function openPreferences(folder: string) {
  mend(join(folder, 'settings.json'));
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
