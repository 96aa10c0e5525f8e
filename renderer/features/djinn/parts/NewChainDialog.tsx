import { Box, Stack, TextField, Typography } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { createChain, usualGates, type Gates } from '../../../../shared/game/djinn/new-chain';
import { termsOf } from '../../../../shared/core/project/terms';
import { closeDialog, notify, useApp } from '../../../state/app-state';
import { useWorkspace } from '../../../state/live';
import { startEditing } from '../../../state/navigation';
import { FormDialog } from '../../../ui/FormDialog';
import { NumberInput } from '../../../ui/NumberInput';
import { TermPicker } from '../../../ui/TermPicker';

function GateBoxes({
  tier,
  gates,
  most,
  onChange,
}: {
  tier: number;
  gates: Gates;
  most: number;
  onChange: (gates: Gates) => void;
}): ReactElement {
  const isFair = gates.bondRequired >= 0 && gates.bondRequired <= most;
  return (
    <Stack direction="row" sx={{ gap: 1, pl: 3 }}>
      <Box sx={{ width: 140, flex: 'none' }}>
        <NumberInput
          label={`Bond for tier ${tier}`}
          value={gates.bondRequired}
          error={!isFair}
          helperText={!isFair && `From 0 to ${most}.`}
          onChange={(bondRequired = 0) => onChange({ ...gates, bondRequired })}
        />
      </Box>
      <TermPicker
        label={`Story flag for tier ${tier}`}
        placeholder="none"
        vocabulary="storyFlags"
        value={gates.storyFlag ?? ''}
        onChange={(storyFlag) => onChange({ ...gates, storyFlag })}
      />
    </Stack>
  );
}

export function NewChainDialog(): ReactElement {
  const workspace = useWorkspace();
  const { project } = workspace;
  const [element, setElement] = useState(() => termsOf(project, 'djinnElements')[0] ?? '');
  const [names, setNames] = useState(['', '', '']);
  const [gates, setGates] = useState(() => [usualGates(project, 1), usualGates(project, 2)]);
  const most = project.settings.rules.bond.max;
  const isReady =
    [element, ...names].every((text) => text.trim() !== '') &&
    gates.every(({ bondRequired }) => bondRequired >= 0 && bondRequired <= most);
  const run = (): void => {
    const [first] = workspace.transact(`New chain from ${names[0]}`, (transaction) =>
      createChain(transaction, project, { element: element.trim(), names, gates }),
    );
    closeDialog();
    notify('success', `Made ${names.join(' → ')}.`);
    if (first !== undefined && useApp.getState().route.type === 'records') startEditing(first, ['element']);
  };
  return (
    <FormDialog title="New chain" action={{ label: 'Create', run, disabled: !isReady }}>
      {names.map((name, at) => {
        const onward = gates[at];
        return (
          <Fragment key={at}>
            <TextField
              autoFocus={at === 0}
              label={`Tier ${at + 1} name`}
              value={name}
              onChange={({ target }) => setNames(names.with(at, target.value))}
            />
            <div>
              {onward && (
                <GateBoxes
                  tier={at + 2}
                  gates={onward}
                  most={most}
                  onChange={(next) => setGates(gates.with(at, next))}
                />
              )}
            </div>
          </Fragment>
        );
      })}
      <TermPicker
        label="Element"
        vocabulary="djinnElements"
        value={element}
        helperText={
          element.trim() === ''
            ? 'A chain needs an element. Type a name to start one.'
            : 'A new name starts a new element.'
        }
        onChange={setElement}
      />
      <Typography variant="body2" color="textSecondary">
        Makes three Djinn and their two evolutions. One undo takes them all back.
      </Typography>
    </FormDialog>
  );
}
