import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, HostEvent } from '../shared/host/calls';
import type { Reply } from '../shared/host/reply';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels';

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke(CALL_CHANNEL, name, args) as Promise<Reply>,
  // The window gets the payload alone: Electron's event object would hand it `ipcRenderer`.
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_event, payload: HostEvent) => listener(payload)),
};

contextBridge.exposeInMainWorld('lorewright', bridge);
// A dropped module can then be read together with the files that it imports.
contextBridge.exposeInMainWorld('lorewrightPathOf', (file: File) => webUtils.getPathForFile(file));
