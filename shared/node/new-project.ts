import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/limits';
import { SETTINGS_FILE } from '../../schemas/project';
import { Failure } from '../failure';
import { printFile, setValue } from '../json/edit';
import { builtInKinds } from '../kinds';
import { projectRoot } from './projects';
import { readRecordFile } from './read-files';
import { causeOf } from './system-errors';
import { setUpVsCode } from './vs-code';

/** Starts a project, as a copy of the one in `sample` if that is given. Nothing that exists is replaced. */
export function createProject(folder: string, name: string | undefined, sample?: string): string {
  const isContent = (entry: string): boolean =>
    !entry.startsWith('.') && entry !== SETTINGS_FILE && entry !== 'export';
  const folders = sample === undefined ? [] : readdirSync(sample).filter(isContent);
  const inTheWay = [SETTINGS_FILE, ...folders].find((each) => existsSync(join(folder, each)));
  if (inTheWay !== undefined)
    throw new Failure(`${resolve(folder)} already has ${inTheWay}. Choose another folder.`, 'call');
  try {
    mkdirSync(folder, { recursive: true });
    for (const each of folders) cpSync(join(sample ?? '', each), join(folder, each), { recursive: true });
    const settings =
      (sample !== undefined && readRecordFile(sample, SETTINGS_FILE)?.text) ||
      printFile({ formatVersion: FORMAT_VERSION });
    writeFileSync(
      join(folder, SETTINGS_FILE),
      setValue(settings, ['name'], name || basename(resolve(folder))),
      { flag: 'wx' },
    );
    setUpVsCode(folder, builtInKinds);
  } catch (error) {
    throw new Failure(`The project could not be made in ${resolve(folder)}: ${causeOf(error)}.`);
  }
  return projectRoot(folder);
}
