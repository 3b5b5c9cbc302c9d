import { join } from 'node:path';
import { app, clipboard, dialog, powerMonitor, type BrowserWindow } from 'electron';
import { ok } from '../src-shared/core/result.ts';
import { CHANNELS, type Emit, type Handlers } from '../src-shared/ipc/contract.ts';
import { readAbout } from './about/about.ts';
import { systemKeychain } from './accounts/keychain.ts';
import { NewerDatabaseError, openDatabase, type Database } from './database/database.ts';
import { openDictionary, type Dictionary } from './dictionary/dictionary.ts';
import { createEngine } from './engine/client.ts';
import { createFileMenu } from './files/file-menu.ts';
import { createRouter, faultOf } from './ipc/router.ts';
import type { MenuCommand, MenuState } from './menu/menu.ts';
import { createServices } from './services.ts';
import { speak } from './settings/language.ts';
import type { Preferences } from './settings/preferences.ts';
import { wearTheme } from './settings/theme.ts';
import { t } from './texts.ts';

const RECENT_FILES = 10;

interface Shell {
  readonly window: BrowserWindow;
  readonly resources: string;
  readonly preferences: Preferences;
  readonly updateMenu: (changes: Partial<MenuState>) => void;
  readonly onArrival: (open: (path: string) => void) => void;
}

function openDataOrQuit(folder: string): Database {
  try {
    return openDatabase(join(folder, 'palavrao.sqlite'));
  } catch (error) {
    const cause = error instanceof NewerDatabaseError ? t.start.newer : String(error);
    dialog.showErrorBox(t.start.failed, `${cause}\n\n${t.start.untouched(folder)}`);
    app.exit(1);
    throw error;
  }
}

/** Joins the services to the window, the menu and the system. */
export async function startDesktop({ window, resources, preferences, updateMenu, onArrival }: Shell) {
  const dataFolder = app.getPath('userData');
  const database = openDataOrQuit(dataFolder);
  const emit: Emit = (name, event) => {
    if (!window.isDestroyed()) window.webContents.send(`tell/${name}`, event);
  };
  const inBackground = (work: Promise<unknown>) =>
    void work.catch((error: unknown) => emit('app:fault', faultOf(error).refusal));

  let dictionary: Dictionary | undefined;
  const { accounts, table, saves, ...services } = createServices({
    database,
    dictionary: () => (dictionary ??= openDictionary(join(resources, 'dictionary', 'pt.sqlite'))),
    resources,
    engine: createEngine(resources),
    keychain: systemKeychain(dataFolder),
    emit,
    onSeat: (game) => updateMenu({ canSave: game !== null }),
  });

  function changeRecent(change: (files: string[]) => string[]): Promise<void> {
    const recentFiles = change(preferences.get().recentFiles).slice(0, RECENT_FILES);
    updateMenu({ recentFiles });
    return preferences.set({ recentFiles });
  }

  const fileMenu = createFileMenu({
    window,
    table,
    saves,
    report: (outcome) => emit('files:outcome', outcome),
    onUse: (path, usable) =>
      changeRecent((files) => [...(usable ? [path] : []), ...files.filter((file) => file !== path)]),
  });

  async function runGcg(item: 'import-gcg' | 'export-gcg'): Promise<void> {
    const { runGcgItem } = await import('./palavrao/gcg/gcg-menu.ts');
    await runGcgItem(item, { window, emit, table, reviews: services.reviews, palavrao: services.palavrao });
  }

  function showPreferences(): void {
    table.interrupt('player');
    emit('settings:open', null);
  }

  const handlers: Handlers = {
    ...services.handlers,
    // This file runs bundled, one folder below the bundle's own.
    'about:read': async () =>
      ok(await readAbout(app.getVersion(), resources, join(import.meta.dirname, '..'))),
    'house-words:import': async () =>
      (await import('./house-words/list-files.ts')).importList(window, services.houseWords),
    'house-words:export': async () =>
      (await import('./house-words/list-files.ts')).exportList(window, services.houseWords),
    'picture:save': async (picture) =>
      (await import('./picture/picture-dialog.ts')).savePictureAs(window, picture),
    'files:run'({ command }) {
      inBackground(fileMenu[command]());
      return ok(null);
    },
    async 'settings:change'(changes) {
      if (changes.language) speak(changes.language);
      if (changes.theme) wearTheme(changes.theme);
      updateMenu({});
      await preferences.set(changes);
      return ok(null);
    },
    async 'app:copy'({ text }) {
      await Promise.resolve(clipboard.writeText(text));
      return ok(null);
    },
    'app:ready'() {
      onArrival((path) => inBackground(fileMenu.openPath(path)));
      if (preferences.keptAs) emit('settings:reset', { keptAs: preferences.keptAs });
      return ok(null);
    },
  };

  // Windows and macOS take the icon from the executable.
  if (process.platform === 'linux' && !window.isDestroyed())
    window.setIcon(join(resources, 'icons', 'window.png'));
  powerMonitor.on('suspend', () => table.interrupt('sleep'));
  powerMonitor.on('lock-screen', () => table.interrupt('player'));
  window.webContents.on('render-process-gone', () => {
    table.interrupt('player');
    if (!window.isDestroyed()) window.reload();
  });
  app.on('will-quit', () => {
    table.leave();
    database.close();
  });
  await accounts.restore();

  return {
    answer: createRouter({ channels: CHANNELS, handlers }, services.shelf),
    run(command: MenuCommand): void {
      if (command.kind === 'go') emit('menu:command', command.to);
      else if (command.kind === 'help') emit('menu:help', command.to);
      else if (command.kind === 'preferences') showPreferences();
      else if (command.kind === 'open-recent') inBackground(fileMenu.openPath(command.path));
      else if (command.kind === 'clear-recent') inBackground(changeRecent(() => []));
      else if (command.kind === 'import-gcg' || command.kind === 'export-gcg')
        inBackground(runGcg(command.kind));
      else inBackground(fileMenu[command.kind]());
    },
  };
}
