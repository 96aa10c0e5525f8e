import CloseIcon from '@mui/icons-material/Close';
import { styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { formatPath, type Path } from '../../../../schemas/base/json-value';
import { useForm } from '../../../forms/parts/form';
import { memoDeep } from '../../../ui/memo-deep';
import { ToolButton } from '../../../ui/ToolButton';

interface Props {
  label: string;
  path: Path;
  /** The last item of a list that needs one stays. */
  isOnly: boolean;
  children: ReactNode;
}

const Frame = styled('div')(({ theme: { palette, shape } }) => ({
  display: 'flex',
  alignItems: 'flex-start',
  gap: 4,
  marginBottom: 8,
  padding: '14px 4px 10px 10px',
  border: `1px solid ${palette.divider}`,
  borderRadius: shape.borderRadius,
  background: palette.background.default,
}));

const RemoveButton = memoDeep(function RemoveButton({
  label,
  path,
  isOnly,
}: Omit<Props, 'children'>): ReactElement {
  const form = useForm();
  return (
    <ToolButton label={`Remove ${label}`} disabled={isOnly} onClick={() => form.set(path, undefined)}>
      <CloseIcon />
    </ToolButton>
  );
});

/** One item of a list in a workbench, with its remove button. */
export function ItemRow({ label, path, isOnly, children }: Props): ReactElement {
  return (
    <Frame role="group" aria-label={label} data-path={formatPath(path)}>
      <div style={{ flex: 1, minWidth: 0 }}>{children}</div>
      <RemoveButton label={label} path={path} isOnly={isOnly} />
    </Frame>
  );
}
