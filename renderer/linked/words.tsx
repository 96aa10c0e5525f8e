import { Fragment, type ReactElement } from 'react';
import { pluralize } from '../../shared/base/wording';
import type { Entry } from '../../shared/core/project/entry';
import type { Handle } from '../../shared/core/store/draft';
import { IN_PROJECT, type GameLine } from '../../shared/core/store/link';
import type { Workspace } from '../../shared/core/workspace/workspace';
import { isNewInGame } from '../state/before-saving';
import { useProject } from '../state/live';
import { RecordLink } from '../ui/RecordLink';

/** A game's file without the steps that lead out of the project, which is how its programmers know it. */
export const gamePath = (file: string): string => file.replace(/^(\.\.\/)+/, '');

export const fileAndLine = ({ file, line }: GameLine): string => `${gamePath(file)}:${line}`;

/** Where a record is kept, or will be. */
export function homeInWords(workspace: Workspace, { handle, link, draft }: Entry): string {
  if (link) return fileAndLine(link);
  const isForGame = isNewInGame(workspace, handle) && draft.choices?.place !== IN_PROJECT;
  return isForGame ? "New in the game's files" : draft.path;
}

/** A record's file or, since a linked one has none, its kind and id with the game's file. */
export function recordInWords({ documents, files }: Workspace, handle: Handle): string {
  const [path, link] = [documents.pathOf(handle), (files.lastSeen(handle) ?? files.savedOf(handle))?.link];
  return link ? `${path.replace(/\.json$/, '')} in ${gamePath(link.file)}` : path;
}

/** The first few of some records, as links where that would not lead away from a question. */
export function RecordNames({
  handles,
  most = 3,
  isPlain,
}: {
  handles: readonly Handle[];
  most?: number;
  isPlain?: boolean;
}): ReactElement {
  const { catalog } = useProject();
  const entries = handles.slice(0, most + 100).flatMap((handle) => catalog.get(handle) ?? []);
  const rest = entries.slice(most);
  return (
    <>
      {entries.slice(0, most).map(({ handle, kind, id, title }, at) => (
        <Fragment key={handle}>
          {at > 0 && (at === entries.length - 1 ? ' and ' : ', ')}
          {isPlain ? title : <RecordLink kind={kind.name} id={id} />}
        </Fragment>
      ))}
      {rest.length > 0 && (
        <span title={rest.map(({ title }) => title).join(', ')}>
          {' '}
          and {pluralize(handles.length - most, 'other')}
        </span>
      )}
    </>
  );
}
