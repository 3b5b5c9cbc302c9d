import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge } from '../src-shared/ipc/contract.ts';

// Main answers only the contract's channels. The prefix keeps the window away from Electron's own.
const bridge: Bridge = {
  invoke: (name, payload) => ipcRenderer.invoke(`ask/${name}`, payload),
  on(name, listener) {
    const relay = (_: IpcRendererEvent, event: Parameters<typeof listener>[0]) => listener(event);
    ipcRenderer.on(`tell/${name}`, relay);
    return () => void ipcRenderer.off(`tell/${name}`, relay);
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
