import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { Failure } from '../../base/failure';
import type { Kind } from '../project/kind';
import { Project, type ProjectUse } from '../project/project';
import { foldersOf, resolveSettings } from '../project/settings';
import type { Draft, Handle } from '../store/draft';
import type { RecordLink } from '../store/link';
import { draftOfFile, type DiskFile, type FilePort } from './file-port';
import { migrate, refuseNewer, versionOf } from './migrations';

export interface Loaded {
  project: Project;
  files: Map<Handle, DiskFile>;
}

export async function loadProject(
  port: Pick<FilePort, 'read' | 'load'>,
  kinds: readonly Kind[],
  use?: ProjectUse,
): Promise<Loaded> {
  const [settings] = await port.read([SETTINGS_FILE]);
  if (!settings)
    throw new Failure(`This folder has no ${SETTINGS_FILE}, so it is not a Lorewright project.`, 'call');
  refuseNewer(settings);
  const folders = foldersOf(resolveSettings(kinds, settings));
  const version = versionOf(settings);
  const files = new Map<Handle, DiskFile>();
  const drafts = new Map<Handle, Draft>();
  const links = new Map<Handle, RecordLink>();
  for (const file of [settings].concat(await port.load(folders))) {
    const handle = `f${files.size}`;
    files.set(handle, file);
    if (file.link) links.set(handle, file.link);
    drafts.set(handle, migrate(draftOfFile(file), version));
  }
  return { project: new Project(kinds, drafts, use, links), files };
}
