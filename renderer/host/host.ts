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

export const hostPort: FilePort & BackupPort = {
  load: (folders) => callHost('load', { folders }),
  scan: (folders) => callHost('scan', { folders }),
  read: (paths) => callHost('read', { paths }),
  write: (writes) => callHost('write', { writes }),
  recover: () => callHost('recover', {}),
  backUp: async (changes) => void (await callHost('backUp', { changes })),
};
