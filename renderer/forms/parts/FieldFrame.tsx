import { styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { formatPath } from '../../../schemas/base/json-value';
import { OriginNote } from '../../linked/OriginNote';
import { ProblemNotes } from '../../ui/ProblemNote';
import { helpFor, useForm, type FieldProps } from './form';

export const FieldGrid = styled('div')({
  display: 'grid',
  // At most four columns, or a wide window would cut the names that a small one shows.
  gridTemplateColumns: 'repeat(auto-fill, minmax(clamp(23%, 176px, 100%), 1fr))',
  gap: '16px 12px',
  alignItems: 'start',
});

/** One styled element for all of a frame, since a form has dozens and makes them anew for each record. */
const Frame = styled('div')(({ theme }) => ({
  minWidth: 0,
  borderRadius: theme.shape.borderRadius,
  '& > .row': { display: 'flex', alignItems: 'flex-start', gap: 2 },
  '& > .row > .box': { flex: 1, minWidth: 0 },
  '& > .row > .actions': { display: 'flex', marginTop: 4 },
  // Half a name is no error while its list is still open.
  '&:has([role="combobox"][aria-expanded="true"]) [role="note"]': { display: 'none' },
}));

const WIDE = { gridColumn: '1 / -1' };

interface Props extends FieldProps {
  /** Takes a whole row of the grid. */
  wide?: boolean;
  children: ReactNode;
}

/** A box with its problems under it. `data-path` is how a problem or an undo finds it. */
export function FieldFrame({ field, path, problems, actions, wide, children }: Props): ReactElement {
  const { handle } = useForm();
  return (
    <Frame
      data-path={formatPath(path)}
      title={helpFor({ field, path }) ? undefined : field.help}
      style={wide ? WIDE : undefined}
    >
      <div className="row">
        <div className="box">{children}</div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      <ProblemNotes problems={problems} />
      <OriginNote handle={handle} path={path} />
    </Frame>
  );
}
