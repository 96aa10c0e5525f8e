import type { ReactElement } from 'react';
import { Fragment } from 'react';
import { pluralize } from '../../shared/base/wording';
import type { Handle } from '../../shared/core/store/draft';
import type { GameLine } from '../../shared/core/store/link';
import { useProject } from '../state/live';
import { RecordLink } from '../ui/RecordLink';

/** A game's file without the steps that lead out of the project, which is how its programmers know it. */
export const gamePath = (file: string): string => file.replace(/^(\.\.\/)+/, '');

export const fileAndLine = ({ file, line }: GameLine): string => `${gamePath(file)}:${line}`;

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
  const entries = handles.flatMap((handle) => catalog.get(handle) ?? []);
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
        <span
          title={rest
            .slice(0, 100)
            .map(({ title }) => title)
            .join(', ')}
        >
          {' '}
          and {pluralize(rest.length, 'other')}
        </span>
      )}
    </>
  );
}
