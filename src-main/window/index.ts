import { join } from 'node:path';
import { app, BrowserWindow, protocol, screen, session, type WebFrameMain } from 'electron';
import { blankColor } from '../settings/theme.ts';
import { ORIGIN, SCHEME, serveAsset } from './assets.ts';
import { keepChromiumOffline, lockContents, lockSession } from './lockdown.ts';

const SMALLEST = { width: 1024, height: 680 };
const PREFERRED = { width: 1320, height: 860 };
const ROOM_FOR_FRAME = 80;

// This file runs bundled, in main/, which has preload/ and renderer/ beside it.
const bundle = join(import.meta.dirname, '..');

/** Call before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // The user agent carries our name, and protocol.handle throws on a header with its "ã".
  app.userAgentFallback = app.userAgentFallback.replace(/[^ -~]/g, '');
  keepChromiumOffline();
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
}

/** Call once the app is ready. */
export function createWindow(): BrowserWindow {
  const { protocol: pages } = session.defaultSession;
  if (!pages.isProtocolHandled(SCHEME)) {
    pages.handle(SCHEME, (request) => serveAsset(join(bundle, 'renderer'), request.url));
  }
  const screenSize = screen.getPrimaryDisplay().workAreaSize;
  const room = { width: screenSize.width, height: screenSize.height - ROOM_FOR_FRAME };
  // A laptop at 150% has less room than the smallest layout, which then shrinks to fit.
  const zoomFactor = Math.min(1, room.width / SMALLEST.width, room.height / SMALLEST.height);
  const window = new BrowserWindow({
    width: Math.min(PREFERRED.width, room.width),
    height: Math.min(PREFERRED.height, room.height),
    minWidth: Math.floor(SMALLEST.width * zoomFactor),
    minHeight: Math.floor(SMALLEST.height * zoomFactor),
    useContentSize: true,
    title: app.name,
    backgroundColor: blankColor(),
    webPreferences: {
      preload: join(bundle, 'preload', 'index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      zoomFactor,
      devTools: !app.isPackaged,
    },
  });
  window.loadURL(`${ORIGIN}/index.html`).catch((error: unknown) => {
    // Closing the window while it loads is no fault.
    if (!window.isDestroyed()) console.error(error);
  });
  return window;
}

/** Whether an IPC message came from the top frame of our own page. */
export function isOurFrame(frame: WebFrameMain | null): boolean {
  return frame !== null && !frame.isDestroyed() && frame.parent === null && frame.origin === ORIGIN;
}
