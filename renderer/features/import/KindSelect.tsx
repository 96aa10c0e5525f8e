import { MenuItem, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import type { Kind } from '../../../shared/core/project/kind';
import { recordKinds } from '../../../shared/core/project/settings';
import { useProject } from '../../state/live';

/** The kind of that name, or else the first. */
export function useKind(name: string | undefined): Kind {
  const kinds = recordKinds(useProject().settings.registry);
  return (kinds.find((kind) => kind.name === name) ?? kinds[0]) as Kind;
}

interface Props {
  label: string;
  kind: Kind;
  onChange: (name: string) => void;
}

export function KindSelect({ label, kind, onChange }: Props): ReactElement {
  return (
    <TextField select label={label} value={kind.name} onChange={({ target }) => onChange(target.value)}>
      {recordKinds(useProject().settings.registry).map(({ name, plural }) => (
        <MenuItem key={name} value={name}>
          {plural}
        </MenuItem>
      ))}
    </TextField>
  );
}
