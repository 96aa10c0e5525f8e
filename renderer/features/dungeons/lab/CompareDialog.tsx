import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { builds } from '../../../../schemas/kinds/builds';
import { boardOf } from '../../../../shared/game/dungeons/plans';
import { readBuildInput, readBuildPlan, type BuildPlan } from '../../../../shared/game/dungeons/read';
import type { Reader } from '../../../../shared/core/project/reader';
import type { Entry } from '../../../../shared/core/project/entry';
import { withSlotLabels } from '../../../../shared/game/dungeons/sentences';
import { evaluateBuild, type BuildResult, type Monster } from '../../../../shared/rules';
import { Aside } from '../../../ui/Aside';
import { Explained } from '../../../ui/Explained';
import { formatNumber, formatSigned } from '../../../ui/format';
import { FormDialog } from '../../../ui/FormDialog';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordLink } from '../../../ui/RecordLink';
import { RecordPicker } from '../../../ui/RecordPicker';
import { HEADLINES } from '../parts/headlines';
import { MonsterLine } from '../parts/MonsterLinks';
import { UnfinishedSynergies } from '../../balance/UnfinishedSynergies';

interface Side {
  title: string;
  schematicId: string;
  result: BuildResult;
  /** In the order of the board. */
  monsters: (Monster | undefined)[];
}

type Sides = readonly [Side, Side];

function readSide(reader: Reader, title: string, plan: BuildPlan): Side {
  const input = readBuildInput(reader.lenient(), plan);
  const monsters = boardOf(reader.project, plan.schematicId).map(({ id }) => input.placements.get(id));
  return { title, schematicId: plan.schematicId, result: evaluateBuild(input), monsters };
}

interface LineProps {
  label: ReactNode;
  sides: Sides;
  /** Numbers are subtracted, and anything else is only told apart. */
  measure: (side: Side) => number | string | undefined;
  children: (side: Side) => ReactNode;
}

function Line({ label, sides, measure, children }: LineProps): ReactElement {
  const [a, b] = sides.map(measure);
  const gap = typeof a === 'number' && typeof b === 'number' ? b - a : undefined;
  const differs = gap === undefined ? a !== b : Math.abs(gap) >= 0.005;
  return (
    <TableRow selected={differs}>
      <TableCell component="th" scope="row">
        {label}
      </TableCell>
      {sides.map((side, at) => (
        <TableCell key={at}>{children(side)}</TableCell>
      ))}
      <TableCell align="right" sx={{ fontWeight: 600 }}>
        {differs && (gap === undefined ? 'differs' : formatSigned(gap))}
      </TableCell>
    </TableRow>
  );
}

function Comparison({ sides }: { sides: Sides }): ReactElement {
  const synergyIds = new Set(sides.flatMap(({ result }) => result.active.map(({ id }) => id)));
  const gives = ({ result }: Side, id: string): number =>
    result.active.find((each) => each.id === id)?.amplified ?? 0;
  const legality = ({ result }: Side): string => (result.legal ? 'Yes' : 'No');
  return (
    <Table aria-label="Comparison" sx={{ tableLayout: 'fixed' }}>
      <TableHead>
        <TableRow>
          <TableCell sx={{ width: 170 }}>Compared</TableCell>
          {sides.map(({ title }, at) => (
            <TableCell key={at} sx={{ whiteSpace: 'normal' }}>
              {title}
            </TableCell>
          ))}
          <TableCell align="right" sx={{ width: 90 }}>
            Difference
          </TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {HEADLINES.map(({ figure, title, unit }) => (
          <Line key={figure} label={title} sides={sides} measure={({ result }) => result[figure].value}>
            {(side) => (
              <Explained
                title={`${title} of ${side.title}`}
                figure={withSlotLabels(side.result[figure])}
                unit={unit}
              />
            )}
          </Line>
        ))}
        <Line label="Legal" sides={sides} measure={legality}>
          {legality}
        </Line>
        {Array.from(synergyIds, (id) => (
          <Line
            key={id}
            label={<RecordLink kind="synergies" id={id} />}
            sides={sides}
            measure={(side) => gives(side, id)}
          >
            {(side) => {
              const miss = side.result.inactive.find((each) => each.id === id);
              return miss ? <Aside>{miss.reason}</Aside> : `${formatNumber(gives(side, id))}%`;
            }}
          </Line>
        ))}
        <Line label="Schematic" sides={sides} measure={({ schematicId }) => schematicId}>
          {({ schematicId }) => <RecordLink kind="schematics" id={schematicId} />}
        </Line>
        {Array.from({ length: Math.max(...sides.map(({ monsters }) => monsters.length)) }, (_, at) => (
          <Line key={at} label={`Slot ${at + 1}`} sides={sides} measure={({ monsters }) => monsters[at]?.id}>
            {({ monsters: { [at]: monster } }) => (monster ? <MonsterLine monster={monster} /> : '–')}
          </Line>
        ))}
      </TableBody>
    </Table>
  );
}

function Against({
  title,
  plan,
  otherId,
}: {
  title: string;
  plan: BuildPlan;
  otherId: string;
}): ReactElement {
  const sides = usePreview(
    (reader): Sides => {
      const other = reader.entry(builds, otherId);
      return [readSide(reader, title, plan), readSide(reader, other.title, readBuildPlan(reader, other))];
    },
    [title, plan, otherId],
  );
  return (
    <div>
      <UnfinishedSynergies />
      <Previewed result={sides}>{(value) => <Comparison sides={value} />}</Previewed>
    </div>
  );
}

/** The build on the bench beside a saved one. */
export function CompareDialog({ title, plan }: { title: string; plan: BuildPlan }): ReactElement {
  const [other, setOther] = useState<Entry>();
  return (
    <FormDialog title={`Compare ${title}`} width="md" cancelLabel="Close">
      <RecordPicker
        label="With"
        kind="builds"
        chosen={other}
        placeholder="Choose a saved build"
        onPick={setOther}
      />
      {other === undefined ? (
        <Aside>Figures, synergies and slots appear side by side, with the differences marked.</Aside>
      ) : (
        <Against key={other.id} title={title} plan={plan} otherId={other.id} />
      )}
    </FormDialog>
  );
}
