import { MenuItem, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import type { Axis } from '../../../../shared/rules';
import { formatName } from '../../../ui/format';
import { Term } from '../../../ui/TermMark';

interface Props {
  axis: Axis;
  values: readonly string[];
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** Narrows monsters to one type, family, element or biome. */
export function AxisFilter({ axis, values, value = '', onChange }: Props): ReactElement {
  return (
    <TextField
      select
      label={formatName(axis)}
      value={value}
      onChange={({ target }) => onChange(target.value || undefined)}
      slotProps={{ select: { displayEmpty: true } }}
      sx={{ minWidth: 0, '& .MuiSelect-select': { py: 0.5, pl: 1.25 } }}
    >
      <MenuItem value="">Any</MenuItem>
      {[...new Set([...values, value])].filter(Boolean).map((each) => (
        <MenuItem key={each} value={each}>
          <Term vocabulary={axisVocabularies[axis]} value={each} />
        </MenuItem>
      ))}
    </TextField>
  );
}
