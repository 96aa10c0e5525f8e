import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { bossResult } from '../../../shared/preview/boss';
import type { Entry } from '../../../shared/project/entry';
import type { BossLevel, Figure } from '../../../shared/rules';
import { Explained } from '../../ui/Explained';
import { formatName } from '../../ui/format';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

function figuresOf({ stats, rewards, recommendedPower }: BossLevel): [string, Figure][] {
  const power: [string, Figure][] = recommendedPower ? [['power', recommendedPower]] : [];
  return [...Object.entries(stats), ...Object.entries(rewards), ...power].map(([name, figure]) => [
    formatName(name),
    figure,
  ]);
}

function LevelTable({ levels }: { levels: BossLevel[] }): ReactElement {
  const names = levels[0] ? figuresOf(levels[0]).map(([name]) => name) : [];
  return (
    <Box sx={{ overflowX: 'auto' }}>
      <Table aria-label="Stats by level" sx={{ '& td, & th': { px: 0.5 } }}>
        <TableHead>
          <TableRow>
            <TableCell>Level</TableCell>
            {names.map((name, at) => (
              <TableCell key={at} align="right">
                {name}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {levels.map((level, at) => {
            const gained = level.abilities.filter((id) => !levels[at - 1]?.abilities.includes(id));
            return (
              <Fragment key={level.level}>
                <TableRow sx={gained.length > 0 ? { '& td': { border: 0 } } : undefined}>
                  <TableCell>{level.level}</TableCell>
                  {figuresOf(level).map(([name, figure], column) => (
                    <TableCell key={column} align="right">
                      <Explained figure={figure} title={`${name} at level ${level.level}`} />
                    </TableCell>
                  ))}
                </TableRow>
                {gained.length > 0 && (
                  <TableRow>
                    <TableCell
                      colSpan={names.length + 1}
                      sx={{ pt: 0, fontSize: 12, color: 'text.secondary' }}
                    >
                      Gains{' '}
                      {gained.map((id, index) => (
                        <Fragment key={index}>
                          {index > 0 && ', '}
                          <RecordLink kind="abilities" id={id} />
                        </Fragment>
                      ))}
                    </TableCell>
                  </TableRow>
                )}
              </Fragment>
            );
          })}
        </TableBody>
      </Table>
    </Box>
  );
}

export function BossPreview({ entry }: { entry: Entry }): ReactElement {
  const levels = usePreview((reader) => bossResult(reader, entry), [entry]);
  return (
    <Section title="Stats by level">
      <Previewed result={levels}>{(value) => <LevelTable levels={value} />}</Previewed>
    </Section>
  );
}
