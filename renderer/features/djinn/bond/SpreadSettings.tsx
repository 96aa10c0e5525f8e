import { Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { SpreadModel } from '../../../../shared/game/djinn/spread';
import { NumberInput } from '../../../ui/NumberInput';
import { useChoices } from '../parts/study';

/** Passes on only whole numbers in its range, and says so about any other. */
function Setting({
  name,
  label,
  most,
  unit,
}: {
  name: keyof SpreadModel;
  label: string;
  most: number;
  unit?: string;
}): ReactElement {
  const model = useChoices((choices) => choices.model);
  const [typed, setTyped] = useState(model[name]);
  const isFair = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
  return (
    <NumberInput
      label={label}
      unit={unit}
      value={typed}
      error={!isFair(typed)}
      helperText={!isFair(typed) && `A whole number from 0 to ${most}.`}
      onChange={(value = typed) => {
        setTyped(value);
        if (isFair(value)) useChoices.setState({ model: { ...model, [name]: value } });
      }}
    />
  );
}

export function SpreadSettings(): ReactElement {
  const { habit } = useChoices((choices) => choices.model);
  return (
    <Stack spacing={1.5}>
      <Stack direction="row" sx={{ gap: 1, maxWidth: 380 }}>
        <Setting name="habit" label="Habits differ by up to" unit="%" most={100} />
        <Setting name="seed" label="Seed" most={999_999} />
      </Stack>
      <Typography variant="body2" color="textSecondary">
        Each random player uses and summons Djinn at the profile's rates times one factor of their own, drawn
        evenly within {habit}% of 1. In each battle, uses and summons are Poisson counts at those rates, and
        the win comes at the profile's win rate. The same seed gives the same players.
      </Typography>
      <Typography variant="body2" color="textSecondary">
        The band holds the middle 80% of players after each battle. It is wide where some have evolved, and
        started again from 0, while others have not.
      </Typography>
    </Stack>
  );
}
