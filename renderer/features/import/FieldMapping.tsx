import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath } from '../../../schemas/base/json-value';
import type { SourceField } from '../../../shared/tools/import/plan';
import type { Typing } from '../../../shared/core/project/infer-types';
import type { Kind } from '../../../shared/core/project/kind';
import type { Suggestion } from '../../../shared/core/project/terms';
import { columnFor, columnsOf } from '../../../shared/tools/table';
import { useProject } from '../../state/live';
import { Picker } from '../../ui/Picker';
import { typeInWords } from '../../ui/type-in-words';
import { VirtualList } from '../../ui/VirtualList';

const LEAVE_OUT = { value: '(leave out)' };

interface Props {
  kind: Kind;
  fields: readonly SourceField[];
  /** The fields that a new kind will be declared with. */
  declared: readonly Typing[] | undefined;
  /** The empty target leaves a field out. */
  onMap: (name: string, target: string) => void;
}

export function FieldMapping({ kind, fields, declared, onMap }: Props): ReactElement {
  const { catalog } = useProject();
  const fateOf = ({ target, known }: SourceField): string => {
    if (known || target === '') return '';
    if (!declared) return 'kept as your own field';
    const typing = declared.find(({ key }) => key === target);
    return typing ? typeInWords(typing) : '';
  };
  const targets = (name: string): Suggestion[] => {
    const records = catalog.all(kind.name).flatMap(({ value }) => (value ? [value] : []));
    const columns = [...columnsOf(kind.field, records), ...columnsOf(kind.field, records, 'spread')];
    const titles = new Map(columns.map(({ path, header }) => [formatPath(path), header]));
    const asItIs = titles.has(name) ? [] : [{ value: name, title: 'As the file names it' }];
    return [LEAVE_OUT, ...asItIs, ...Array.from(titles, ([value, title]) => ({ value, title }))];
  };
  return (
    <VirtualList count={fields.length} rowHeight={50} role="list" aria-label="Where each field goes">
      {(index, style) => {
        const field = fields[index] as SourceField;
        const { name, target, sample } = field;
        const fate = fateOf(field);
        return (
          <div key={name} role="listitem" style={style}>
            <Typography
              noWrap
              variant="body2"
              title={name}
              sx={{ width: 280, flex: 'none', fontWeight: 600 }}
            >
              {name}
            </Typography>
            <Typography noWrap variant="body2" color="textSecondary" sx={{ flex: 1 }}>
              {sample}
            </Typography>
            <Typography noWrap variant="caption" color="textSecondary" title={fate} sx={{ maxWidth: 260 }}>
              {fate}
            </Typography>
            <Typography variant="caption" color="textSecondary">
              →
            </Typography>
            <Box sx={{ width: 300, flex: 'none' }}>
              <Picker
                open
                hideLabel
                label={`Field for ${name}`}
                text={target === '' ? LEAVE_OUT.value : (columnFor(kind.field, target)?.header ?? target)}
                suggestions={() => targets(name)}
                onPick={(value) => onMap(name, value === LEAVE_OUT.value ? '' : value)}
              />
            </Box>
          </div>
        );
      }}
    </VirtualList>
  );
}
