import { Failure } from '../../shared/base/failure';
import { quoted } from '../../shared/base/wording';
import type { Entry } from '../../shared/core/project/entry';
import { describeHome } from '../../shared/core/project/linked';
import type { Project } from '../../shared/core/project/project';
import { Workspace } from '../../shared/core/workspace/workspace';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';

export function openWorkspace(root: string): Promise<Workspace> {
  return Workspace.open(diskPort(root), builtInKinds);
}

/** Gives the files that were written, relative to the project. */
export async function saveAll(workspace: Workspace): Promise<string[]> {
  const [failure] = await workspace.save();
  if (failure) throw new Failure(failure.message);
  return [...workspace.documents.written].toSorted();
}

/** Refuses a record whose id another has too, since either could be meant. */
export function soleHolder({ catalog }: Project, entry: Entry): Entry {
  const twin = catalog
    .recordsWithId(entry.kind.name, entry.id)
    .find((other) => other !== entry && other.id === entry.id);
  if (!twin) return entry;
  const [first, second] = [entry, twin].map(describeHome);
  throw new Failure(`Both ${first} and ${second} have the id ${quoted(entry.id)}. Change one of them first.`);
}
