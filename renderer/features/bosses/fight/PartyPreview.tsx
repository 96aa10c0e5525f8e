import type { ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { ownLevel, readHeroes } from '../../../../shared/game/fights/read';
import { FIGHT_STATS, type Fighter } from '../../../../shared/rules/fight-setup';
import { Aside } from '../../../ui/Aside';
import { formatNumber } from '../../../ui/format';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { Rows, type RowsColumn } from '../../../ui/Rows';
import { Section } from '../../../ui/Section';

const COLUMNS: RowsColumn<Fighter>[] = [
  { title: 'Member', cell: ({ name }) => name },
  ...FIGHT_STATS.map((stat): RowsColumn<Fighter> => ({
    title: stat.toUpperCase(),
    align: 'right',
    cell: ({ stats }) => formatNumber(stats[stat]),
  })),
];

export function PartyPreview({ entry }: { entry: Entry }): ReactElement {
  const party = usePreview(
    (reader) => ({ level: ownLevel(reader, entry), heroes: readHeroes(reader, entry) }),
    [entry],
  );
  return (
    <Previewed result={party}>
      {({ level, heroes }) => (
        <Section title={`At level ${level}`}>
          <Rows label="Members" items={heroes} columns={COLUMNS} />
          <Aside>Send it against a boss on that boss’s Fight tab.</Aside>
        </Section>
      )}
    </Previewed>
  );
}
