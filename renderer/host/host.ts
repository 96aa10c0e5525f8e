import { resultOf } from '../../shared/host/reply';
import type { ArgsOf, Bridge, CallName, ResultOf } from '../../shared/host/calls';
import type { FilePort } from '../../shared/core/workspace/file-port';
import type { BackupPort } from '../../shared/core/workspace/recovery';
import { browserBridge } from './browser-bridge';

/** The desktop app's preload script leaves its bridge here. */
export const bridge: Bridge = (window as { lorewright?: Bridge }).lorewright ?? browserBridge();

export async function callHost<Name extends CallName>(
  name: Name,
  args: ArgsOf<Name>,
): Promise<ResultOf<Name>> {
  return resultOf(await bridge.call(name, args)) as ResultOf<Name>;
}

const LONGEST_WAIT_MS = 50;

/** Waits for the window to paint what it has, so that the host's work does not hold up a keystroke. */
function whenIdle(): Promise<unknown> {
  return new Promise((resolve) =>
    // Safari has no idle callbacks.
    typeof requestIdleCallback === 'function'
      ? requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS })
      : setTimeout(resolve),
  );
}

export const hostPort: FilePort & BackupPort = {
  load: (folders) => callHost('load', { folders }),
  scan: (folders) => callHost('scan', { folders }),
  read: (paths) => callHost('read', { paths }),
  write: (writes) => callHost('write', { writes }),
  recover: () => callHost('recover', {}),
  backUp: async (changes) => {
    await whenIdle();
    await callHost('backUp', { changes });
  },
};
