import { MenuItem, Stack, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { ALL_PARTS } from '../../../shared/tools/import/choose-parts';
import type { ImportOptions } from '../../../shared/tools/import/plan';
import type { ImportSource } from '../../../shared/tools/import/sources';
import type { Kind } from '../../../shared/core/project/kind';
import type { DecimalMark } from '../../../shared/tools/sheets/decimals';
import { noun } from '../../../shared/base/wording';
import { TickBox } from '../../ui/TickBox';
import { KindSelect } from './KindSelect';

const SHOWS_EMPTY = { select: { displayEmpty: true } };

interface Props {
  sources: readonly ImportSource[];
  kind: Kind;
  options: ImportOptions;
  onKind: (name: string) => void;
  onChange: (change: ImportOptions) => void;
}

export function ImportChoices({ sources, kind, options, onKind, onChange }: Props): ReactElement {
  const parts = sources.flatMap(({ offered, isSupport }) => (isSupport ? [] : [...offered]));
  const names = [...new Set(parts.map(([name]) => name))].filter((name) => name !== '');
  const has = (type: string): boolean => parts.some(([, part]) => part.type === type);
  return (
    <Stack
      direction="row"
      sx={{ gap: 1.5, alignItems: 'center', '& > .MuiTextField-root': { width: 220, flex: 'none' } }}
    >
      <KindSelect label="Import as" kind={kind} onChange={onKind} />
      {names.length > 1 && (
        <TextField
          select
          label="From"
          value={options.from?.[0] ?? ''}
          slotProps={SHOWS_EMPTY}
          onChange={({ target }) => onChange({ from: target.value === '' ? [] : [target.value] })}
        >
          <MenuItem value="">The one that fits</MenuItem>
          <MenuItem value={ALL_PARTS}>All that fit</MenuItem>
          {names.map((name) => (
            <MenuItem key={name} value={name}>
              {name}
            </MenuItem>
          ))}
        </TextField>
      )}
      {has('sheet') && (
        <TextField
          select
          label="Decimal mark"
          value={options.decimal ?? ''}
          slotProps={SHOWS_EMPTY}
          onChange={({ target }) =>
            onChange({ decimal: (target.value || undefined) as DecimalMark | undefined })
          }
        >
          <MenuItem value="">As the file shows</MenuItem>
          <MenuItem value="point">Point: 1,250.5</MenuItem>
          <MenuItem value="comma">Comma: 1.250,5</MenuItem>
        </TextField>
      )}
      <Stack sx={{ ml: 'auto' }}>
        <TickBox
          label={`Delete ${noun(kind.plural)} that the file lacks`}
          checked={options.deleteRecords}
          onChange={(deleteRecords) => onChange({ deleteRecords })}
        />
        {has('data') && (
          <TickBox
            label="Delete fields that the file lacks"
            checked={options.deleteFields}
            onChange={(deleteFields) => onChange({ deleteFields })}
          />
        )}
      </Stack>
    </Stack>
  );
}
