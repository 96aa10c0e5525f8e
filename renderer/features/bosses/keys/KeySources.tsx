import { Alert, Box, Radio, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath } from '../../../../schemas/base/json-value';
import { addKeyDrop, type KeySource } from '../../../../shared/game/bosses/key-economy';
import { NumberAt } from '../../../forms/NumberAt';
import { FormScope } from '../../../forms/RecordFields';
import { edit } from '../../../state/actions';
import { Explained } from '../../../ui/Explained';
import { RecordLink } from '../../../ui/RecordLink';
import { RecordPicker } from '../../../ui/RecordPicker';
import { Rows, type RowsColumn } from '../../../ui/Rows';
import { Section } from '../../../ui/Section';

interface Props {
  keyId: string;
  sources: KeySource[];
  /** The source whose clears are counted on the way up. */
  farmed?: KeySource;
  onFarm: (key: string) => void;
}

export const sourceKey = ({ entry, chancePath }: KeySource): string =>
  `${entry.handle} ${formatPath(chancePath)}`;

export function KeySources({ keyId, sources, farmed, onFarm }: Props): ReactElement {
  const columns: RowsColumn<KeySource>[] = [
    {
      title: 'Farm',
      width: 44,
      cell: (source) => (
        <Radio
          size="small"
          name="farmed"
          checked={source === farmed}
          onChange={() => onFarm(sourceKey(source))}
          slotProps={{ input: { 'aria-label': `Farm ${source.entry.title}` } }}
          sx={{ p: 0.5 }}
        />
      ),
    },
    {
      title: 'Source',
      cell: ({ entry, chancePath, isLocked }) => (
        <>
          <RecordLink kind={entry.kind.name} id={entry.id} path={chancePath} />{' '}
          <Typography variant="caption" color="textSecondary">
            {entry.kind.singular}
            {isLocked && ', which takes this key to get to'}
          </Typography>
        </>
      ),
    },
    {
      title: 'Chance',
      width: 140,
      cell: ({ entry, chancePath }) => (
        <FormScope handle={entry.handle}>
          <NumberAt path={chancePath} label={`Chance at ${entry.title}`} />
        </FormScope>
      ),
    },
    {
      title: 'Clears per key',
      align: 'right',
      cell: ({ entry, clears }) =>
        clears ? <Explained figure={clears} title={`Clears per key at ${entry.title}`} /> : 'Needs a chance',
    },
  ];
  return (
    <Section title="Where the key drops" aside={<RecordLink kind="items" id={keyId} />}>
      {sources.length === 0 ? (
        <Alert severity="warning">
          Nothing drops this key, so nobody can reach the fight. Choose a node below, or first add one on the
          region map.
        </Alert>
      ) : (
        <Rows label="Key drops" items={sources} columns={columns} />
      )}
      {sources.length > 0 && sources.every(({ isLocked }) => isLocked) && (
        <Alert severity="warning" sx={{ mt: 1 }}>
          A player without this key cannot get to any of these. Add a drop at an earlier node.
        </Alert>
      )}
      <Box sx={{ mt: 2 }}>
        <RecordPicker
          label="Add a drop at a node"
          placeholder="Pick a quest node"
          kind="quest-nodes"
          offers={(node) => !sources.some(({ entry }) => entry === node)}
          onPick={(node) =>
            edit(`Drop the key at ${node.title}`, (transaction) => addKeyDrop(transaction, node, keyId))
          }
        />
      </Box>
    </Section>
  );
}
