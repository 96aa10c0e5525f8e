import { Box, FormControlLabel, Radio, TextField, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Json } from '../../../schemas/base/json-value';
import { fieldAt } from '../../../schemas/fields/walk';
import type { Clash } from '../../../shared/base/json/clashes';
import type { Side } from '../../../shared/base/json/merge';
import { meaningOf, type Spelled } from '../../../shared/base/json/spelled';
import type { Entry } from '../../../shared/core/project/entry';
import { placeInWords } from '../../../shared/tools/words/field-words';
import { currentWorkspace } from '../../state/app-state';
import { Aside } from '../../ui/Aside';
import { ChangedValue } from '../../ui/ChangedValue';

export interface Choice {
  side: Side;
  /** The texts that were edited from each side's. They outlast a look at the other side. */
  edited?: Partial<Record<Side, string>>;
}

interface Props {
  record: Pick<Entry, 'kind' | 'value'>;
  clash: Clash;
  hasBase: boolean;
  choice: Choice | undefined;
  onChoose: (choice: Choice) => void;
}

const plain = (value: Spelled | undefined): Json | undefined =>
  value === undefined ? undefined : (JSON.parse(meaningOf(value)) as Json);

export function ClashRow({ record, clash, hasBase, choice, onChoose }: Props): ReactElement {
  const { path } = clash;
  const [base, values] = [plain(clash.base), { mine: plain(clash.mine), theirs: plain(clash.theirs) }];
  const label = placeInWords(currentWorkspace().project, record, path) || record.kind.singular;
  const chosen = choice && values[choice.side];
  const isText =
    typeof chosen === 'string' && (fieldAt(record.kind.field, record.value, path)?.type ?? 'text') === 'text';
  const option = (side: Side, name: string): ReactElement => (
    <FormControlLabel
      checked={choice?.side === side}
      onChange={() => onChoose({ ...choice, side })}
      control={<Radio size="small" name={path.join('.')} sx={{ p: 0.5 }} />}
      disableTypography
      label={
        <div>
          <Aside>{name}</Aside>
          <ChangedValue
            entry={record}
            path={path}
            before={hasBase ? base : values[side === 'mine' ? 'theirs' : 'mine']}
            after={values[side]}
            side="after"
          />
        </div>
      }
      sx={{
        m: 0,
        p: 1,
        gap: 0.5,
        alignItems: 'flex-start',
        border: 1,
        borderRadius: 1,
        borderColor: choice?.side === side ? 'primary.main' : 'divider',
      }}
    />
  );
  return (
    <Box
      role="radiogroup"
      aria-label={label}
      sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 1 }}
    >
      <Typography variant="subtitle2" component="h3" sx={{ gridColumn: '1 / -1' }}>
        {label}
      </Typography>
      {option('mine', 'Yours')}
      {option('theirs', 'Theirs')}
      <Box sx={{ p: 1, color: 'text.secondary' }}>
        <Aside>It was</Aside>
        {hasBase ? (
          <ChangedValue entry={record} path={path} before={base} after={base} side="before" />
        ) : (
          'Not known'
        )}
      </Box>
      {choice && isText && (
        <TextField
          multiline
          label={`Edit ${label}`}
          value={choice.edited?.[choice.side] ?? chosen}
          onChange={({ target }) =>
            onChoose({ ...choice, edited: { ...choice.edited, [choice.side]: target.value } })
          }
          slotProps={{ htmlInput: { dir: 'auto' } }}
          sx={{ gridColumn: '1 / -1', mt: 0.5 }}
        />
      )}
    </Box>
  );
}
