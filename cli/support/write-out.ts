import { accessSync, constants, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { changeFiles } from '../../shared/node/change-files';
import { versionOnDisk } from '../../shared/node/steps';
import { causeOf } from '../../shared/node/system-errors';
import { Failure } from '../../shared/base/failure';

/** Writes the file that `--out` names, whole or not at all. */
export async function writeOut(out: string, bytes: Uint8Array): Promise<void> {
  try {
    const present = statSync(out, { throwIfNoEntry: false });
    // A pipe or a device has no old content to keep, and must not be replaced by a file.
    if (present && !present.isFile()) return writeFileSync(out, bytes);
    if (present) accessSync(out, constants.W_OK);
    const target = present ? realpathSync.native(out) : resolve(out);
    await changeFiles([{ target, before: versionOnDisk(target), content: bytes }], []);
  } catch (error) {
    throw new Failure(`${out} was not written: ${causeOf(error)}.`, 'call');
  }
}
