import { Alert, Box, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { declareFields } from '../../../shared/core/editing/declare';
import { unknownFieldsOf, type UnknownField } from '../../../shared/core/project/infer-fields';
import { pluralize, noun } from '../../../shared/base/wording';
import { edit } from '../../state/actions';
import { currentWorkspace, notify } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { TickBox } from '../../ui/TickBox';
import { typeInWords } from '../../ui/type-in-words';
import { usePictureFinder } from '../../ui/use-picture-finder';

function detailsOf({ declaration, records, looksMisspelt }: UnknownField): string {
  const type = declaration ? typeInWords(declaration) : 'no one type fits its values';
  return `${type}, in ${pluralize(records, 'record')}${looksMisspelt ? '; it may be a misspelling' : ''}`;
}

/** Offers to declare the fields that a kind's records hold and the project does not know. */
export function DeclareFieldsOffer({ kind: name }: { kind: string }): ReactElement | null {
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const findPictures = usePictureFinder();
  const { kind, unknown } = useDerived(
    (project) => {
      const found = project.settings.registry.get(name);
      return { kind: found, unknown: found ? unknownFieldsOf(project, found, findPictures) : [] };
    },
    [name, findPictures],
  );
  if (!kind || unknown.length === 0) return null;

  const isChosen = (field: UnknownField): boolean =>
    field.declaration !== undefined && (choices.get(`${name}/${field.name}`) ?? !field.looksMisspelt);
  const chosen = unknown.filter(isChosen).flatMap(({ declaration }) => declaration ?? []);
  const declare = (): void => {
    const what = `${pluralize(chosen.length, 'field')} of ${noun(kind.plural)}`;
    edit(`Declare ${what}`, (transaction) => {
      declareFields(transaction, currentWorkspace().project, name, chosen);
      notify('success', `Declared ${what}.`);
    });
  };
  return (
    <Alert
      severity="info"
      role="group"
      aria-label={`Undeclared fields of ${noun(kind.plural)}`}
      slotProps={{ message: { sx: { flex: 1 } } }}
    >
      {kind.plural} have {pluralize(unknown.length, 'field')} that the project does not declare. Such fields
      are kept as they are. Declared, they also get typed boxes, checks and completion.
      <Box sx={{ display: 'grid', my: 1, maxHeight: 220, overflowY: 'auto' }}>
        {unknown.map((field, at) => (
          <TickBox
            key={at}
            label={
              <>
                <code>{field.name}</code>: {detailsOf(field)}
              </>
            }
            checked={isChosen(field)}
            disabled={!field.declaration}
            onChange={(checked) => setChoices(new Map(choices).set(`${name}/${field.name}`, checked))}
          />
        ))}
      </Box>
      <Button variant="outlined" disabled={chosen.length === 0} onClick={declare}>
        Declare {pluralize(chosen.length, 'field')}
      </Button>
    </Alert>
  );
}
