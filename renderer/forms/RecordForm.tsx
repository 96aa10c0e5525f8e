import { Box, Typography } from '@mui/material';
import { memo, useRef, type ReactElement } from 'react';
import type { Entry } from '../../shared/core/project/entry';
import { idPathOf } from '../../shared/core/project/identity';
import { OtherCode } from '../linked/CodeField';
import { openDialog } from '../state/app-state';
import { useProject } from '../state/live';
import { AddButton } from './parts/AddButton';
import { FieldGrid } from './parts/FieldFrame';
import { KeyDialog } from './fields/KeyDialog';
import { ANY, KeyedField } from './fields/KeyedField';
import { useForm, type Widgets } from './parts/form';
import { FieldAt, FormScope } from './RecordFields';
import { useReveal } from './use-reveal';

const OwnFieldsHeading = memo(function OwnFieldsHeading(): ReactElement {
  const form = useForm();
  return (
    <Box
      sx={{
        gridColumn: '1 / -1',
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        pt: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="subtitle2" component="h2" sx={{ flex: 'none' }}>
        Other fields
      </Typography>
      <Typography variant="caption" color="textSecondary" sx={{ flex: 1 }}>
        Your game's own. They are kept and exported as they are.
      </Typography>
      <AddButton label="Add a field" onClick={() => openDialog(<KeyDialog form={form} parent={[]} />)} />
    </Box>
  );
});

function OwnFields({ entry }: { entry: Entry }): ReactElement {
  const project = useProject();
  const value = project.latestValue(entry) ?? {};
  const parent = { field: entry.kind.field, value, path: [], problems: project.problemsOf(entry.handle) };
  const keys = Object.keys(value).filter((key) => !Object.hasOwn(entry.kind.field.fields, key));
  return (
    <>
      <OwnFieldsHeading />
      {keys.map((key) => (
        <KeyedField key={key} parent={parent} name={key} field={ANY} />
      ))}
    </>
  );
}

/** Every field of a record, from its kind's descriptors. */
export function RecordForm({ entry, widgets }: { entry: Entry; widgets?: Widgets }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useReveal(container, entry.handle);
  const keys = Object.keys(entry.kind.field.fields);
  const hasSchemaLink = entry.value?.$schema !== undefined;
  return (
    <div
      ref={container}
      role="form"
      aria-label={`${entry.kind.singular} form`}
      style={{ flex: 1, minHeight: 0, overflowY: 'auto', padding: '20px 16px 16px', scrollPadding: 24 }}
    >
      <FormScope handle={entry.handle} widgets={widgets}>
        <FieldGrid style={{ maxWidth: 980 }}>
          {entry.kind.knownBy && <FieldAt path={idPathOf(entry.kind)} />}
          {keys
            .filter((key) => !key.startsWith('$'))
            .map((key) => (
              <FieldAt key={key} path={[key]} />
            ))}
          <OtherCode entry={entry} />
          <OwnFields entry={entry} />
          {hasSchemaLink && <FieldAt path={['$schema']} />}
          <FieldAt path={['$editor']} />
        </FieldGrid>
      </FormScope>
    </div>
  );
}
