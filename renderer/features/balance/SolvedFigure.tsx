import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { BuildPlan } from '../../../shared/game/dungeons/read';
import type { Figure } from '../../../shared/rules';
import { useProject } from '../../state/live';
import { Explained } from '../../ui/Explained';
import { openLab } from './open-lab';

/** Gives a figure's synergies their names. The solver's thread knows them only by id. */
export function useTitled(): (figure: Figure) => Figure {
  const project = useProject();
  return ({ value, rows }) => ({
    value,
    rows: rows.map((row) =>
      row.source?.kind === 'synergies'
        ? { ...row, label: project.catalog.titleOf('synergies', row.source.id) }
        : row,
    ),
  });
}

export function SolvedFigure({ title, figure }: { title: string; figure: Figure }): ReactElement {
  return <Explained title={title} figure={useTitled()(figure)} unit="%" />;
}

export function OpenBuild({ plan, name }: { plan: BuildPlan; name: string }): ReactElement {
  return (
    <Button aria-label={`Open ${name}`} onClick={() => openLab(plan)} sx={{ minWidth: 0, py: 0 }}>
      Open
    </Button>
  );
}
