import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { JsonObject } from '../../../../schemas/base/json-value';
import { patternsFor, type Pattern } from '../../../../shared/game/dungeons/patterns';
import { synergySentence } from '../../../../shared/game/dungeons/sentences';
import { patchText } from '../../../../shared/base/json/patch';
import type { Entry } from '../../../../shared/core/project/entry';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { edit } from '../../../state/actions';
import { closeDialog, currentWorkspace, openDialog } from '../../../state/app-state';
import { useDerived } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { FormDialog } from '../../../ui/FormDialog';
import { NewRecordDialog } from '../../records/NewRecordDialog';

function fieldsOfPattern({ tier, trigger, effects }: Pattern): JsonObject {
  return { tier, trigger, effects } as JsonObject;
}

function PatternDialog({
  title,
  note,
  onPick,
}: {
  title: string;
  note: string;
  onPick: (pattern: Pattern) => void;
}): ReactElement {
  const patterns = useDerived(patternsFor, []);
  return (
    <FormDialog title={title} width="md">
      <Aside>{note}</Aside>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 1 }}>
        {patterns.map((pattern, at) => (
          <ButtonBase
            key={pattern.name}
            autoFocus={at === 0}
            onClick={() => onPick(pattern)}
            sx={{
              flexDirection: 'column',
              alignItems: 'stretch',
              justifyContent: 'flex-start',
              gap: 0.5,
              p: 1.25,
              font: 'inherit',
              textAlign: 'left',
              border: 1,
              borderColor: 'divider',
              borderRadius: 1,
              '&:hover': { borderColor: 'primary.main', bgcolor: 'action.hover' },
            }}
          >
            <Typography variant="subtitle2" component="span">
              {pattern.name}
            </Typography>
            <Typography variant="caption" color="textSecondary">
              {pattern.about} Tier: {optionInWords(pattern.tier)}.
            </Typography>
            <Typography variant="body2" component="span" color="secondary">
              {synergySentence(pattern)}
            </Typography>
          </ButtonBase>
        ))}
      </Box>
    </FormDialog>
  );
}

export function NewSynergyDialog(): ReactElement {
  return (
    <PatternDialog
      title="New synergy from a pattern"
      note="Each is filled in from your roster. Everything can be changed afterwards."
      onPick={(pattern) =>
        openDialog(<NewRecordDialog kindName="synergies" fields={fieldsOfPattern(pattern)} />)
      }
    />
  );
}

export function ApplyPatternDialog({ entry }: { entry: Entry }): ReactElement {
  const apply = (pattern: Pattern): void => {
    const record = currentWorkspace().project.catalog.get(entry.handle)?.value;
    edit(`Start ${entry.title} from ${pattern.name}`, (transaction) =>
      transaction.edit(entry.handle, (text) =>
        patchText(text, record, { ...record, ...fieldsOfPattern(pattern) }),
      ),
    );
    closeDialog();
  };
  return (
    <PatternDialog
      title={`Start ${entry.title} from a pattern`}
      note="A pattern replaces the tier, the trigger and the effects. Undo brings them back."
      onPick={apply}
    />
  );
}
