import CloseIcon from '@mui/icons-material/Close';
import { Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { formatPath, type Path } from '../../../../schemas/base/json-value';
import { useForm } from '../../../forms/parts/form';
import { ToolButton } from '../../../ui/ToolButton';

interface Props {
  label: string;
  path: Path;
  /** The last item of a list that needs one stays. */
  isOnly: boolean;
  children: ReactNode;
}

/** One item of a list in a workbench, with its remove button. */
export function ItemRow({ label, path, isOnly, children }: Props): ReactElement {
  const form = useForm();
  return (
    <Stack
      direction="row"
      role="group"
      aria-label={label}
      data-path={formatPath(path)}
      sx={{
        alignItems: 'flex-start',
        gap: 0.5,
        mb: 1,
        p: 1.25,
        pt: 1.75,
        pr: 0.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
      <ToolButton label={`Remove ${label}`} disabled={isOnly} onClick={() => form.set(path, undefined)}>
        <CloseIcon />
      </ToolButton>
    </Stack>
  );
}
