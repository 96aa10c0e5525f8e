import { Link } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Path } from '../../schemas/json-value';
import { closeDialog } from '../state/app-state';
import { useProject } from '../state/live';
import { addressOf, goToRecord } from '../state/navigation';
import { shownTitle } from './shown-title';

interface Props {
  kind: string;
  id: string;
  /** The field to bring into sight. */
  path?: Path;
  /** Replaces the record's display name. */
  children?: ReactNode;
}

/** A record's display name, leading to it. One that does not exist is shown as its bare id. */
export function RecordLink({ kind, id, path, children }: Props): ReactElement {
  const project = useProject();
  const entry = project.catalog.find(kind, id);
  if (!entry) return <span>{children ?? id}</span>;
  return (
    <Link
      href={addressOf({ type: 'records', kind, id })}
      onClick={(event) => {
        event.preventDefault();
        closeDialog();
        goToRecord(entry.handle, path);
      }}
    >
      {children ?? shownTitle(project, entry)}
    </Link>
  );
}
