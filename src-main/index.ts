import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, ipcMain, type BrowserWindow } from 'electron';
import { claimArrivals } from './files/arrivals.ts';
import { installMenu } from './menu/menu.ts';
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
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => {
    const updateMenu = installMenu((command) => void desktop.then((started) => started.run(command)));
    const resources = app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'resources');
    const shell = { window: (window = createWindow()), resources, updateMenu, onArrival };
    const desktop = import('./desktop.ts').then(({ startDesktop }) => startDesktop(shell));
    ipcMain.handle('ask', async (event, name: unknown, payload: unknown) => {
      if (event.sender !== shell.window.webContents || !isOurFrame(event.senderFrame)) {
        throw new Error('Refused: not our window');
      }
      return (await desktop).answer(name, payload);
    });
  });
} else {
  app.quit();
}
