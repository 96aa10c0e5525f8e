import CheckCircleIcon from '@mui/icons-material/CheckCircleOutlined';
import WarningIcon from '@mui/icons-material/WarningAmber';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { BalanceNote, Reach } from '../../../shared/game/dungeons/balance/reach';
import type { BalanceReport } from '../../../shared/game/dungeons/balance/report';
import { pluralize } from '../../../shared/base/wording';
import { withNames } from '../../../shared/tools/words/field-words';
import { useProject } from '../../state/live';
import { Message } from '../../ui/Message';
import { Paged } from '../../ui/Paged';
import { PinButton } from '../../ui/PinButton';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { Rows } from '../../ui/Rows';
import { OutOfDate } from './OutOfDate';
import { OpenBuild } from './SolvedFigure';

interface CardProps {
  title: string;
  kind: string;
  found: readonly BalanceNote[];
  undecided?: readonly unknown[];
  isOld: boolean;
  aside?: ReactNode;
}

function Card({ title, kind, found, undecided = [], isOld, aside }: CardProps): ReactElement {
  const project = useProject();
  return (
    <Box
      component="section"
      aria-label={title}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 1, px: 1.5, py: 0.75 }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', minHeight: 30 }}>
        {found.length + undecided.length === 0 ? (
          <CheckCircleIcon color="success" />
        ) : (
          <WarningIcon color="warning" />
        )}
        <Typography variant="subtitle2" component="h2" sx={{ flex: 1 }}>
          {title}: {found.length || 'none'}
        </Typography>
        {isOld ? <OutOfDate /> : aside}
      </Stack>
      <Paged label={title} items={found} size={6}>
        {(shown) =>
          shown.map(({ id, reason }) => (
            <Typography key={id} color="textSecondary" sx={{ mb: 0.5 }}>
              <RecordLink kind={kind} id={id} />:{' '}
              <Message text={withNames(project, ['schematics'], reason)} />
            </Typography>
          ))
        }
      </Paged>
      {undecided.length > 0 && (
        <Typography color="warning">
          {pluralize(undecided.length, 'record')} could not be settled in the time.
        </Typography>
      )}
    </Box>
  );
}

export function Findings({ report, isOld }: { report: BalanceReport; isOld: boolean }): ReactElement {
  const unreachable = report.synergies.filter((reach) => reach.state === 'unreachable');
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}>
      <Card
        title="Synergies that cannot fire"
        kind="synergies"
        isOld={isOld}
        found={unreachable}
        undecided={report.synergies.filter(({ state }) => state === 'undecided')}
        aside={<PinButton pin={{ of: 'unreachable' }} range={{ max: unreachable.length }} />}
      />
      <Card
        title="Schematics that cannot be filled"
        kind="schematics"
        isOld={isOld}
        found={report.unfillable}
        aside={<PinButton pin={{ of: 'unfillable' }} range={{ max: report.unfillable.length }} />}
      />
      <Card title="Amplifiers that lift nothing" kind="affixes" isOld={isOld} {...report.idleAmplifiers} />
      <Card title="Monsters that feed no synergy" kind="monsters" isOld={isOld} {...report.idleMonsters} />
    </Box>
  );
}

export function Examples({
  synergies,
  isOld,
}: {
  synergies: readonly Reach[];
  isOld: boolean;
}): ReactElement | null {
  const project = useProject();
  const reachable = synergies.filter((reach) => reach.state === 'reachable');
  if (reachable.length === 0) return null;
  return (
    <Section title="A build for each synergy" aside={isOld && <OutOfDate />}>
      <Paged label="synergies" items={reachable} size={25}>
        {(shown) => (
          <Rows
            label="Example builds"
            items={shown}
            columns={[
              { title: 'Synergy', width: 180, cell: ({ id }) => <RecordLink kind="synergies" id={id} /> },
              {
                title: 'Fires in',
                width: 180,
                cell: ({ example }) => <RecordLink kind="schematics" id={example.schematicId} />,
              },
              {
                title: 'With',
                cell: ({ example }) =>
                  Object.values(example.placements)
                    .map((id) => project.catalog.titleOf('monsters', id))
                    .join(', '),
              },
              {
                title: 'Build',
                align: 'right',
                cell: ({ id, example }) => (
                  <OpenBuild
                    plan={example}
                    name={`a build with ${project.catalog.titleOf('synergies', id)}`}
                  />
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
