import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { CHANNELS } from '../../../src-shared/ipc/contract.ts';
import { memoryKeychain } from '../../accounts/testing/memory-keychain.ts';
import { openDatabase } from '../../database/database.ts';
import { MIGRATIONS } from '../../database/migrations.ts';
import { openDictionary } from '../../dictionary/dictionary.ts';
import { PORTUGUESE_FILE, RESOURCES_FOLDER } from '../../dictionary/location.ts';
import { createEngine } from '../../engine/client.ts';
import { createRouter } from '../../ipc/router.ts';
import { createServices } from '../../services.ts';
import { createPlayers } from '../../testing/players.ts';

export const VERSIONS_FOLDER = join(import.meta.dirname, '..', 'versions');
export const DATABASE = 'palavrao.sqlite';
export const EXPECTED = 'expected.json';

export const migrationHashes = () =>
  MIGRATIONS.map((text) => createHash('sha256').update(text).digest('hex'));

let portuguese;
const shipped = () => (portuguese ??= openDictionary(PORTUGUESE_FILE));

/** Main on a data folder, with players at it. Unlike `computer`, it runs outside Vitest too. */
export function openHome(folder, { dictionary = shipped, resources = RESOURCES_FOLDER } = {}) {
  const database = openDatabase(join(folder, DATABASE));
  const { handlers, shelf, saves, table } = createServices({
    database,
    dictionary,
    resources,
    engine: createEngine(resources),
    thinkingPause: 0,
    keychain: memoryKeychain(),
    emit() {},
    onSeat() {},
  });
  const ask = createRouter({ channels: CHANNELS, handlers }, shelf);
  return {
    ...createPlayers(ask, 1),
    ask,
    database,
    saves,
    table,
    close() {
      table.leave();
      database.close();
    },
  };
}
