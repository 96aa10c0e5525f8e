import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Path } from '../../schemas/base/json-value';
import { titleAt } from '../../shared/core/project/shown-title';
import { closeDialog } from '../state/app-state';
import { useSelected } from '../state/live';
import { addressOf, goToRecord } from '../state/navigation';
import { memoDeep } from './memo-deep';

interface Props {
  kind: string;
  id: string;
  /** The field to bring into sight. */
  path?: Path;
  /** Replaces the record's display name. */
  children?: ReactNode;
}

/** A record's display name, leading to it. One that does not exist is shown as its bare id. */
export const RecordLink = memoDeep(function RecordLink({ kind, id, path, children }: Props): ReactElement {
  const handle = useSelected(({ project }) => project.catalog.find(kind, id)?.handle);
  const title = useSelected(({ project }) => titleAt(project, kind, id));
  if (handle === undefined) return <span>{children ?? id}</span>;
  return (
    <a
      className="lw-link"
      href={addressOf({ type: 'records', kind, id })}
      onClick={(event) => {
        event.preventDefault();
        closeDialog();
        goToRecord(handle, path);
      }}
    >
      {children ?? title}
    </a>
  );
});

/** Links to some records of a kind, with commas between. */
export function RecordLinks({
  kind,
  ids,
  whenNone,
}: {
  kind: string;
  ids: readonly string[];
  whenNone?: string;
}): ReactNode {
  if (ids.length === 0) return whenNone;
  return ids.map((id, at) => (
    <Fragment key={at}>
      {at > 0 && ', '}
      <RecordLink kind={kind} id={id} />
    </Fragment>
  ));
}
