import LockIcon from '@mui/icons-material/LockOutlined';
import { Box, Stack, Typography, type Theme } from '@mui/material';
import type { ReactElement } from 'react';
import type { ChainGraph, DjinnForm, ChainStep } from '../../../../shared/game/djinn/chain-graph';
import { asText, ValueWords } from '../../../forms/parts/form';
import type { GraphLink, GraphNode } from '../../../ui/graph/graph-parts';
import { SeverityIcon, worstOf } from '../../../ui/ProblemNote';
import { Term, useElementColour } from '../../../ui/TermMark';
import { STORY_FLAG } from '../parts/story-flag';

const COLUMN = 252;
const ROW = 96;
const FORM = { width: 96, height: 44 };

const FAULTS: Partial<Record<string, string>> = {
  'evolution-cycle': 'Cycle',
  'evolution-branch': 'Branch',
  'evolution-element': 'Changes element',
  'evolution-tier': 'Not one tier up',
  'bond-above-max': 'Above the bond maximum',
};

const faultsOf = ({ faults }: ChainStep): string[] => [
  ...new Set(faults.map(({ code }) => FAULTS[code] ?? 'Has a problem')),
];

function FormBox({ form }: { form: DjinnForm }): ReactElement {
  const colour = useElementColour(form.element, 'djinnElements');
  return (
    <Box
      style={{ borderColor: colour }}
      sx={{
        height: '100%',
        display: 'grid',
        placeItems: 'center',
        px: 1,
        border: 2,
        borderRadius: 2,
        bgcolor: 'background.paper',
        color: 'text.primary',
      }}
    >
      <Typography
        variant="subtitle2"
        component="span"
        noWrap
        title={form.entry.title}
        sx={{ maxWidth: '100%', fontSize: 14 }}
      >
        {form.entry.title}
      </Typography>
    </Box>
  );
}

function GateLabel({ step }: { step: ChainStep }): ReactElement {
  const { bondRequired, storyFlag } = step.entry.value ?? {};
  const severity = worstOf(step.faults);
  return (
    <Box sx={{ maxWidth: 112, color: 'text.primary' }}>
      <b>{asText(bondRequired) || '?'} bond</b>
      {storyFlag !== undefined && (
        <Box sx={{ fontSize: 12, color: 'text.secondary', overflowWrap: 'anywhere' }}>
          <LockIcon sx={{ fontSize: 11, verticalAlign: -1 }} />{' '}
          <ValueWords field={STORY_FLAG} value={storyFlag} />
        </Box>
      )}
      {severity && (
        <Stack
          direction="row"
          sx={{ justifyContent: 'center', gap: 0.5, fontWeight: 600, color: `${severity}.main` }}
        >
          <SeverityIcon severity={severity} /> {faultsOf(step).join(', ')}
        </Stack>
      )}
    </Box>
  );
}

function caption(id: string, x: number, y: number, content: ReactElement | string): GraphNode {
  const centred = (
    <Box sx={{ textAlign: 'center', fontSize: 13, fontWeight: 600, color: 'text.secondary' }}>{content}</Box>
  );
  return { id, x, y, width: 80, height: 20, content: centred };
}

export function drawChains(
  { forms, steps, elements }: ChainGraph,
  palette: Theme['palette'],
): { nodes: GraphNode[]; links: GraphLink[] } {
  const tiers = [...new Set(forms.map(({ tier }) => tier))];
  const lastRow = forms.reduce((most, { row }) => Math.max(most, row), 0);
  const swingsBelow = steps.some(({ from, to }) => from.row === lastRow && to.tier < from.tier);
  const nodes = [
    // The view is fitted to nodes alone, so an empty one keeps room for an arrow that runs back under the last row.
    ...(swingsBelow ? [caption('room', COLUMN, (lastRow + 0.6) * ROW, '')] : []),
    ...tiers.map((tier) => caption(`tier-${tier}`, tier * COLUMN, -48, `Tier ${tier}`)),
    ...elements.map(({ element, row }) =>
      caption(
        `row-${row}`,
        COLUMN - 92,
        row * ROW,
        element ? <Term vocabulary="djinnElements" value={element} /> : 'No element',
      ),
    ),
    ...forms
      .toSorted((a, b) => a.row - b.row || a.tier - b.tier)
      .map((form): GraphNode => ({
        id: form.entry.handle,
        x: form.tier * COLUMN,
        y: form.row * ROW,
        ...FORM,
        name: `${form.entry.title}, ${form.element} tier ${form.tier}`,
        content: <FormBox form={form} />,
      })),
  ];
  const links = steps.map((step): GraphLink => {
    const { entry, from, to } = step;
    const severity = worstOf(step.faults);
    const isStraight = to.tier === from.tier + 1;
    return {
      id: entry.handle,
      from: from.entry.handle,
      to: to.entry.handle,
      name: [`${from.entry.title} evolves into ${to.entry.title}`, ...faultsOf(step)].join('. '),
      colour:
        severity === 'error' ? palette.error.main : severity ? palette.warning.main : palette.text.secondary,
      bend: isStraight ? 0 : ROW / 2,
      label: <GateLabel step={step} />,
    };
  });
  return { nodes, links };
}
