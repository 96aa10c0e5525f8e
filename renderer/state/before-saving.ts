/** What the designer is asked between pressing Save and the first byte of a game's file. */
import { create } from 'zustand';
import { folderOf, type Handle } from '../../shared/core/store/draft';
import { forecastSave, type Forecast } from '../../shared/core/workspace/save-preview';
import { saveGroups } from '../../shared/core/workspace/saving';
import { openQuestions } from '../../shared/core/workspace/shared-edits';
import type { Workspace } from '../../shared/core/workspace/workspace';
import { callHost } from '../host/host';
import { reportError } from './actions';
import { currentWorkspace, notify, useApp } from './app-state';

export type Question =
  | { type: 'reach'; handles: Handle[] }
  | { type: 'place'; kind: string; handles: Handle[] }
  | { type: 'consent'; files: string[] };

/** It stands over any open dialog, since closing and exporting save from inside theirs. */
export const useQuestion = create<{ question?: Question; close?: (isAnswered: boolean) => void }>(() => ({}));

/** Resolves to false if the question was dismissed. */
function ask(question: Question): Promise<boolean> {
  useQuestion.getState().close?.(false);
  useApp.setState({ notice: undefined });
  const opener = document.activeElement;
  return new Promise((resolve) => {
    const close = (isAnswered: boolean): void => {
      useQuestion.setState({ question: undefined, close: undefined });
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
      resolve(isAnswered);
    };
    useQuestion.setState({ question, close });
  });
}

export function isLinked({ project }: Workspace): boolean {
  return project.settings.sources.length > 0;
}

export async function forecast(workspace: Workspace, handles?: readonly Handle[]): Promise<Forecast> {
  await workspace.settled();
  return forecastSave(workspace.documents, (writes) => callHost('previewSave', { writes }), handles);
}

/** A record of a linked kind that has never been saved. */
export function isNewInGame({ project, files }: Workspace, handle: Handle): boolean {
  const kind = project.catalog.get(handle)?.kind.name;
  return !files.savedOf(handle) && project.settings.sources.some((source) => source.kind === kind);
}

/** Asks about the other new records of its kind too, so that an import needs one dialog. */
export function askForPlace(handle: Handle): Promise<boolean> {
  const workspace = currentWorkspace();
  const { documents, files } = workspace;
  const kind = folderOf(documents.pathOf(handle));
  const others = [...files.unsaved].filter(
    (each) =>
      each !== handle &&
      isNewInGame(workspace, each) &&
      folderOf(documents.pathOf(each)) === kind &&
      documents.draftOf(each)?.choices?.place === undefined,
  );
  return ask({ type: 'place', kind, handles: [handle, ...others] });
}

async function askAll(workspace: Workspace, asked: readonly Handle[] | undefined): Promise<boolean> {
  const { documents, files } = workspace;
  const saving = (): Handle[] => saveGroups(documents, asked ?? files.unsaved).flat();
  const giveUp = (what: string): false => {
    notify('warning', `Nothing was saved, since ${what}. Your edits are kept.`);
    return false;
  };
  while (openQuestions(documents, saving()).length > 0)
    if (!(await ask({ type: 'reach', handles: saving() })))
      return giveUp('a shared value waits for “here only” or “everywhere”');

  const mayWrite = await callHost('mayWriteGame', {});
  if (mayWrite && !saving().some((handle) => isNewInGame(workspace, handle))) return true;
  for (;;) {
    const { patches, refused, isCutShort } = await forecast(workspace, saving());
    const homeless = refused.find(({ needsPlace }) => needsPlace);
    if (homeless) {
      if (await askForPlace(homeless.handle)) continue;
      return giveUp('a new record has no place in the game yet');
    }
    // Without consent the save still goes ahead: it writes the project's own files, and says why not the game's.
    if (!mayWrite && (patches.length > 0 || isCutShort))
      await ask({ type: 'consent', files: patches.map(({ file }) => file) });
    return true;
  }
}

let asking: Promise<boolean> | undefined;

/** Resolves to whether the save is to go ahead. A project without sources has nothing to wait for. */
export function askBeforeSaving(handles?: readonly Handle[]): Promise<boolean> | undefined {
  const workspace = currentWorkspace();
  if (!isLinked(workspace)) return undefined;
  // A second press waits for the first, and is dropped with it, so that no question is put twice.
  if (asking) return asking.then((goesAhead) => goesAhead && (askBeforeSaving(handles) ?? true));
  asking = askAll(workspace, handles)
    .catch((error: unknown) => {
      reportError(error);
      return false;
    })
    .finally(() => (asking = undefined));
  return asking;
}
