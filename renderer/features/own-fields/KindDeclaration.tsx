import { Box, Button, Stack, Typography } from '@mui/material';
import { useMemo, useRef, type ReactElement } from 'react';
import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { OWN_CHECKS } from '../../../schemas/settings/own-checks';
import { valueAt } from '../../../schemas/base/json-value';
import { fieldDeclarationsPath, kindDeclarationPath } from '../../../shared/core/editing/declare';
import type { Entry } from '../../../shared/core/project/entry';
import type { Kind } from '../../../shared/core/project/kind';
import { noun } from '../../../shared/base/wording';
import { FieldGrid } from '../../forms/parts/FieldFrame';
import { FieldAt, FormScope } from '../../forms/RecordFields';
import { useReveal } from '../../forms/use-reveal';
import { edit } from '../../state/actions';
import { notify } from '../../state/app-state';
import { DeferredPreview } from '../../state/live';
import { goToKind } from '../../state/navigation';
import { EmptyState } from '../../ui/EmptyState';
import { Declarations } from './declaration-widgets';
import { DeclareFieldsOffer } from './DeclareFieldsOffer';

const WORDING = ['singular', 'plural', 'about', 'exported'];

/** The part of the settings that declares one kind, or adds fields to a built-in one. */
export function KindDeclaration({ kind, settings }: { kind: Kind; settings: Entry }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useReveal(container, settings.handle);
  const declared = kindDeclarationPath(settings.value, kind.name);
  const fieldsPath = fieldDeclarationsPath(settings.value, kind.name);
  const fields = valueAt(settings.value, fieldsPath);
  const widgets = useMemo(() => {
    const patterns = [
      `${OWN_FIELDS}.${kind.name}`,
      `${OWN_CHECKS}.${kind.name}`,
      ...[...WORDING, 'fields', 'drops'].map((key) => `${OWN_KINDS}.*.${key}`),
    ];
    return Object.fromEntries(patterns.map((pattern) => [pattern, Declarations]));
  }, [kind.name]);
  const remove =
    declared &&
    ((): void =>
      edit(`Remove the kind ${kind.name}`, (transaction) => {
        transaction.set(settings.handle, declared, undefined);
        notify('info', `Removed the kind. The files in ${kind.name}/ stay as they are.`);
      }));
  return (
    <Box ref={container} sx={{ flex: 1, minWidth: 0, overflowY: 'auto', p: 2, scrollPadding: 24 }}>
      <Stack spacing={2} useFlexGap sx={{ maxWidth: 980 }}>
        <div>
          <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
            <Typography variant="h6" component="h1" noWrap sx={{ flex: 1 }}>
              {kind.plural}
            </Typography>
            <Button onClick={() => goToKind(kind.name)}>Open {noun(kind.plural)}</Button>
            {remove && (
              <Button color="error" onClick={remove}>
                Remove kind
              </Button>
            )}
          </Stack>
          <Typography variant="body2" color="textSecondary">
            {declared
              ? `Your own kind, kept in ${kind.name}/. Every record has an id, and the fields below.`
              : 'A built-in kind. Fields that you add here follow its own in forms, grids and sheets.'}{' '}
            Removing a declaration never changes a record.
          </Typography>
        </div>
        <DeferredPreview>
          <DeclareFieldsOffer kind={kind.name} />
        </DeferredPreview>
        <FormScope handle={settings.handle} widgets={widgets}>
          <FieldGrid sx={{ pt: 1 }}>
            {declared && WORDING.map((key) => <FieldAt key={key} path={[...declared, key]} />)}
            <FieldAt path={fieldsPath} />
            <FieldAt path={[OWN_CHECKS, kind.name]} />
            {declared && <FieldAt path={[...declared, 'drops']} />}
          </FieldGrid>
        </FormScope>
        {!(Array.isArray(fields) && fields.length > 0) && (
          <EmptyState
            title={`No fields of your own on ${noun(kind.plural)} yet`}
            advice="Press Add, and give the field a key and a type. It gets a box in the form, a column in the grid and checks."
          />
        )}
      </Stack>
    </Box>
  );
}
