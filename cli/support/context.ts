import type { Command } from 'commander';
import { fileURLToPath } from 'node:url';
import type { KindShape } from '../../schemas/fields/kind';
import { Failure } from '../../shared/base/failure';
import { recover } from '../../shared/node/interrupted';
import { loadReadOnly } from '../../shared/node/load-read-only';
import { ADOPTED_FOLDER, isProject, projectRoot } from '../../shared/node/projects';
import type { Entry } from '../../shared/core/project/entry';
import type { Project } from '../../shared/core/project/project';
import { didYouMean, noun, quoted } from '../../shared/base/wording';
import { printJson } from './output';

/** The installed package. The bundle and all of its chunks are in `out/cli`. */
export const packageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

interface GlobalOptions {
  project?: string;
  json?: boolean;
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<GlobalOptions>().json === true;
}

function folderOf(command: Command): string | undefined {
  return command.optsWithGlobals<GlobalOptions>().project ?? ['.', 'content', ADOPTED_FOLDER].find(isProject);
}

/** Settles a change that was cut short, before any command looks at the project. */
export async function recoverProject(command: Command): Promise<void> {
  const folder = folderOf(command);
  if (folder !== undefined && isProject(folder)) await recover(projectRoot(folder));
}

export function rootOf(command: Command): string {
  const folder = folderOf(command);
  if (folder !== undefined) return projectRoot(folder);
  throw new Failure(
    'No project here: there is no project.json in this folder, ./content or ./lorewright. Use --project <dir>, or start one with `lorewright init <dir>`.',
    'call',
  );
}

export async function readProject(root: string): Promise<Project> {
  return (await loadReadOnly(root)).project;
}

export function namedEntry({ catalog }: Project, kind: KindShape, id: string): Entry {
  const entry = catalog.find(kind.name, id);
  if (entry) return entry;
  const meant = catalog.nearestId(kind.name, id);
  throw new Failure(`No ${noun(kind.singular)} ${quoted(id)}.${didYouMean(meant)}`, 'call');
}

/** Prints a command's result for a program or for a person. */
export function respond(command: Command, json: unknown, forPeople: () => void): void {
  if (wantsJson(command)) printJson(json);
  else forPeople();
}
