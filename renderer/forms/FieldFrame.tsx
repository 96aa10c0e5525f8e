import { Box, Stack, styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { formatPath } from '../../schemas/json-value';
import { ProblemNotes } from '../ui/ProblemNote';
import { helpFor, type FieldProps } from './form';

export const FieldGrid = styled('div')({
  display: 'grid',
  // At most four columns, or a wide window would cut the names that a small one shows.
  gridTemplateColumns: 'repeat(auto-fill, minmax(clamp(23%, 176px, 100%), 1fr))',
  gap: '16px 12px',
  alignItems: 'start',
});

interface Props extends FieldProps {
  /** Takes a whole row of the grid. */
  wide?: boolean;
  children: ReactNode;
}

/** A box with its problems under it. `data-path` is how a problem or an undo finds it. */
export function FieldFrame({ field, path, problems, actions, wide, children }: Props): ReactElement {
  return (
    <Box
      data-path={formatPath(path)}
      title={helpFor({ field, path }) ? undefined : field.help}
      sx={{
        minWidth: 0,
        gridColumn: wide ? '1 / -1' : undefined,
        borderRadius: 1,
        // Half a name is no error while its list is still open.
        '&:has([role="combobox"][aria-expanded="true"]) [role="note"]': { display: 'none' },
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'flex-start', gap: 0.25 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
        {actions && (
          <Stack direction="row" sx={{ mt: 0.5 }}>
            {actions}
          </Stack>
        )}
      </Stack>
      <ProblemNotes problems={problems} />
    </Box>
  );
}
