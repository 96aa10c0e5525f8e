import type { Bridge, HostEvent } from '../../shared/host/calls';
import type { Reply } from '../../shared/host/reply';

const LATEST_HOST = 'lorewright.host';
const RETRY_MS = 1000;

/** Talks to the loopback server, whose token is the first segment of this page's path. */
export function browserBridge(): Bridge {
  const windowId = crypto.randomUUID();
  const listeners: ((event: HostEvent) => void)[] = [];
  const emit = (event: HostEvent): void => listeners.forEach((listener) => listener(event));
  let base = location.pathname;
  let connected = true;
  localStorage.setItem(LATEST_HOST, base);

  const connect = (onOpen?: () => void): void => {
    const events = new WebSocket(`ws://${location.host}${base}events/${windowId}`);
    events.addEventListener('message', ({ data }: MessageEvent<string>) =>
      emit(JSON.parse(data) as HostEvent),
    );
    events.addEventListener('open', () => {
      onOpen?.();
      if (!connected) emit({ type: 'connection', connected: (connected = true) });
    });
    events.addEventListener('close', () => {
      if (connected) emit({ type: 'connection', connected: (connected = false) });
      // A restarted server has a new token, which this tab learns from the first tab that opens it.
      base = localStorage.getItem(LATEST_HOST) ?? base;
      setTimeout(() => connect(onOpen), RETRY_MS);
    });
  };
  const firstConnection = new Promise<void>(connect);

  return {
    listen: (listener) => void listeners.push(listener),
    async call(name, args) {
      await firstConnection;
      const request = {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(args),
      };
      const response = await fetch(`${base}call/${windowId}/${name}`, request).catch(() => undefined);
      return response?.ok
        ? ((await response.json()) as Reply)
        : { ok: false, error: 'The Lorewright server cannot be reached.' };
    },
  };
}
