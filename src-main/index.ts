import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { settingsIn } from '../src-shared/ipc/settings.ts';
import { claimArrivals } from './files/arrivals.ts';
import { installMenu } from './menu/menu.ts';
import { speak } from './settings/language.ts';
import { openPreferences } from './settings/preferences.ts';
import { wearTheme } from './settings/theme.ts';
import { createWindow, isOurFrame, registerScheme } from './window/index.ts';

// Only what opens the window loads first. The rest loads while Chromium starts the page.

const dataFolder = resolve(process.env.PALAVRAO_DATA_DIR || join(app.getPath('appData'), 'palavrao'));
mkdirSync(dataFolder, { recursive: true });
app.setPath('userData', dataFolder);
// Chromium's caches stay apart from what the players would back up.
app.setPath('sessionData', join(dataFolder, 'cache'));

let window: BrowserWindow | undefined;

const onArrival = claimArrivals(() => {
  if (window?.isMinimized()) window.restore();
  window?.focus();
});

if (onArrival) {
  const preferences = openPreferences(dataFolder);
  speak(preferences.get().language);
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => {
    wearTheme(preferences.get().theme);
    const updateMenu = installMenu(
      preferences.get().recentFiles,
      (command) => void desktop.then((started) => started.run(command)),
    );
    const resources = app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'resources');
    const shell = {
      window: (window = createWindow(preferences)),
      resources,
      preferences,
      updateMenu,
      onArrival,
    };
    const desktop = import('./desktop.ts').then(({ startDesktop }) => startDesktop(shell));
    const isOurs = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
      sender === shell.window.webContents && isOurFrame(senderFrame);
    ipcMain.on('settings', (event) => {
      event.returnValue = settingsIn(isOurs(event) ? preferences.get() : {});
    });
    ipcMain.handle('ask', async (event, name: unknown, payload: unknown) => {
      if (!isOurs(event)) throw new Error('Refused: not our window');
      return (await desktop).answer(name, payload);
    });
  });
} else {
  app.quit();
}
