import { Stack, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { ALL_PARTS } from '../../../shared/tools/import/choose-parts';
import { SeveralParts, type ImportOptions, type ImportPlan } from '../../../shared/tools/import/plan';
import type { ImportSource } from '../../../shared/tools/import/sources';
import { holdsObjects } from '../../../shared/tools/import/table-shapes';
import { SourceList } from '../../../shared/tools/sources/source-value';
import type { Kind } from '../../../shared/core/project/kind';
import { noun } from '../../../shared/base/wording';
import { SelectBox } from '../../ui/SelectBox';
import { TickBox } from '../../ui/TickBox';
import { KindSelect } from './KindSelect';

const asOptions = (names: string[]): [string, string][] => names.map((name) => [name, name]);

/** The keys of a JSON file that hold a list of records. */
const tablesAmong = (parts: ImportSource['others']): string[] =>
  [...parts].flatMap(([name, part]) =>
    part.type === 'data' && part.value instanceof SourceList && holdsObjects(part.value) ? [name] : [],
  );

interface Props {
  sources: readonly ImportSource[];
  kind: Kind;
  plan: ImportPlan;
  options: ImportOptions;
  /** The name of the kind to declare, if it is to be a new one. */
  newName: string | undefined;
  onNewName: (name: string) => void;
  onKind: (name: string) => void;
  onChange: (change: ImportOptions) => void;
}

export function ImportChoices({
  sources,
  kind,
  plan,
  options,
  newName,
  onNewName,
  onKind,
  onChange,
}: Props): ReactElement {
  const parts = sources.flatMap(({ offered, isSupport }) => (isSupport ? [] : [...offered]));
  const inner = sources.flatMap(({ offered, others }) =>
    offered.has('') && sources.length === 1 ? tablesAmong(others) : [],
  );
  const asked = plan.refusal instanceof SeveralParts ? plan.refusal.parts : [];
  const names = [
    ...new Set([...parts.map(([name]) => name), ...inner, ...asked, ...(options.from ?? [])]),
  ].filter((name) => name !== '' && name !== ALL_PARTS);
  const fields = [...plan.fields.keys()].filter((name) => !name.includes('.'));
  const idFields = [...new Set([...fields, ...(options.idField === undefined ? [] : [options.idField])])];
  const unreadable = [...plan.fields.values()].filter(({ isUnreadable }) => isUnreadable);
  const has = (type: string): boolean => parts.some(([, part]) => part.type === type);
  return (
    <Stack
      direction="row"
      sx={{ gap: 1.5, alignItems: 'center', '& > .MuiTextField-root': { flex: '0 1 200px', minWidth: 0 } }}
    >
      <KindSelect label="Import as" kind={kind} isNew={newName !== undefined} onChange={onKind} />
      {newName !== undefined && (
        <TextField
          label="Name of the kind"
          value={newName}
          data-own-undo=""
          onChange={({ target }) => onNewName(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          slotProps={{ htmlInput: { spellCheck: false } }}
        />
      )}
      {(names.length > 1 || plan.refusal instanceof SeveralParts || Boolean(options.from?.length)) && (
        <SelectBox
          label="From"
          value={options.from?.[0] ?? ''}
          options={[['', 'The one that fits'], [ALL_PARTS, 'All that fit'], ...asOptions(names)]}
          onChange={(part) => onChange({ from: part === '' ? [] : [part] })}
        />
      )}
      {idFields.length > 0 && (newName !== undefined || !kind.knownBy) && (
        <SelectBox
          label="Id field"
          value={options.idField ?? ''}
          options={[
            ['', newName === undefined ? 'As before' : 'As the file shows'],
            ...asOptions(idFields.slice(0, 200)),
          ]}
          onChange={(name) => onChange({ idField: name || undefined })}
        />
      )}
      {has('sheet') && (
        <SelectBox
          label="Decimal mark"
          value={options.decimal ?? ''}
          options={[
            ['', 'As the file shows'],
            ['point', 'Point: 1,250.5'],
            ['comma', 'Comma: 1.250,5'],
          ]}
          onChange={(mark) => onChange({ decimal: mark || undefined })}
        />
      )}
      <Stack sx={{ ml: 'auto', flex: 'none' }}>
        {unreadable.length > 0 && (
          <TickBox
            label="Leave out fields that cannot be read"
            checked={options.leaveOutUnreadable ?? unreadable.every(({ target }) => target === '')}
            onChange={(leaveOutUnreadable) => onChange({ leaveOutUnreadable })}
          />
        )}
        {newName === undefined && (
          <TickBox
            label={`Delete ${noun(kind.plural)} that the file lacks`}
            checked={options.deleteRecords}
            onChange={(deleteRecords) => onChange({ deleteRecords })}
          />
        )}
        {newName === undefined && has('data') && (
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
