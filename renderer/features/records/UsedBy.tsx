import type { ReactElement } from 'react';
import type { Place } from '../../../shared/editing/mentions';
import { usesOfEntry } from '../../../shared/editing/records';
import type { Entry } from '../../../shared/project/entry';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { Section } from '../../ui/Section';
import { steady } from '../../ui/steady';
import { PlaceList } from './PlaceList';

const Uses = steady(function Uses({ uses }: { uses: readonly Place[] }): ReactElement {
  return (
    <Section title="Used by">
      {uses.length > 0 ? <PlaceList places={uses} /> : <Aside>No other record refers to this one.</Aside>}
    </Section>
  );
});

export function UsedBy({ entry }: { entry: Entry }): ReactElement {
  return <Uses uses={usesOfEntry(useProject(), entry)} />;
}
