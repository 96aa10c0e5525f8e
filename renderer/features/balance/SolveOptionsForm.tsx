import { Box, Chip, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { getOwn } from '../../../schemas/base/json-value';
import { TIERS } from '../../../schemas/kinds/synergies';
import type { Dungeons } from '../../../shared/game/dungeons/solver/dungeons';
import { DEFAULT_SECONDS, type SolveOptions } from '../../../shared/game/dungeons/balance/solve';
import type { BuildPlan } from '../../../shared/game/dungeons/read';
import { optionInWords } from '../../../shared/core/labels/option-words';
import { useProject } from '../../state/live';
import { Picker } from '../../ui/Picker';
import { SelectBox } from '../../ui/SelectBox';
import { TickBox } from '../../ui/TickBox';
import { toggled } from '../../ui/toggled';

const TIME_LIMITS = [2, 10, 30, 120, 600];

interface RecordSetProps {
  label: string;
  kind: string;
  ids?: readonly string[];
  onChange: (ids: string[]) => void;
}

function RecordSet({ label, kind, ids = [], onChange }: RecordSetProps): ReactElement {
  const project = useProject();
  const others = (): { value: string; title: string }[] =>
    project.catalog.all(kind).flatMap(({ id, title }) => (ids.includes(id) ? [] : { value: id, title }));
  return (
    <Box>
      <Picker
        label={label}
        text=""
        placeholder="Add…"
        suggestions={others}
        onPick={(id) => onChange([...ids, id])}
      />
      {ids.map((id) => (
        <Chip
          key={id}
          label={project.catalog.titleOf(kind, id)}
          onDelete={() => onChange(toggled(ids, id, false))}
          sx={{ mt: 0.5, mr: 0.5 }}
        />
      ))}
    </Box>
  );
}

function Ticks({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Box role="group" aria-label={label}>
      <Typography variant="caption" component="div" color="textSecondary">
        {label}
      </Typography>
      {children}
    </Box>
  );
}

interface Props {
  plan: BuildPlan;
  dungeons: Dungeons;
  options: SolveOptions;
  onChange: (options: SolveOptions) => void;
}

export function SolveOptionsForm({ plan, dungeons, options, onChange }: Props): ReactElement {
  const project = useProject();
  const set = (change: SolveOptions): void => onChange({ ...options, ...change });
  const { tiers = TIERS, pinned = {} } = options;
  const effectTypes = [
    ...new Set(dungeons.synergies.flatMap(({ effects }) => effects.map(({ type }) => type))),
  ];
  const filled = (dungeons.schematics[0]?.slots ?? []).flatMap(({ id }) => {
    const monsterId = getOwn(plan.placements, id);
    return monsterId === undefined ? [] : [[id, monsterId] as const];
  });
  const togglePin = (slotId: string): void =>
    set({
      pinned: Object.fromEntries(filled.filter(([id]) => Object.hasOwn(pinned, id) !== (id === slotId))),
    });
  return (
    <Stack spacing={1.5}>
      <Ticks label="Count synergies that are">
        {TIERS.map((tier) => (
          <TickBox
            key={tier}
            label={optionInWords(tier)}
            checked={tiers.includes(tier)}
            onChange={(isOn) => set({ tiers: toggled(tiers, tier, isOn) })}
          />
        ))}
      </Ticks>
      {filled.length > 0 && (
        <Ticks label="Keep in place">
          {filled.map(([id, monsterId]) => (
            <TickBox
              key={id}
              label={`${project.catalog.titleOf('monsters', monsterId)} (${optionInWords(id)})`}
              checked={Object.hasOwn(pinned, id)}
              onChange={() => togglePin(id)}
            />
          ))}
        </Ticks>
      )}
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 2, pt: 0.5 }}>
        <RecordSet
          label="Must fire"
          kind="synergies"
          ids={options.required}
          onChange={(required) => set({ required })}
        />
        <RecordSet
          label="Leave out"
          kind="monsters"
          ids={options.banned}
          onChange={(banned) => set({ banned })}
        />
        <SelectBox
          label="Count effects"
          value={effectTypes.findIndex((type) => type === options.effectType)}
          options={[
            [-1, 'Of every type'],
            ...effectTypes.map((type, at) => [at, `Only ${optionInWords(type)}`] as const),
          ]}
          onChange={(at) => set({ effectType: effectTypes[at] })}
        />
        <SelectBox
          label="Time limit"
          value={options.seconds ?? DEFAULT_SECONDS}
          options={TIME_LIMITS.map((seconds) => [seconds, `${seconds} s`])}
          onChange={(seconds) => set({ seconds })}
        />
      </Box>
    </Stack>
  );
}
