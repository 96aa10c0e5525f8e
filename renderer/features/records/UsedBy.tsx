import type { ReactElement } from 'react';
import { usesOfEntry } from '../../../shared/editing/records';
import type { Entry } from '../../../shared/project/entry';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { Section } from '../../ui/Section';
import { PlaceList } from './PlaceList';

export function UsedBy({ entry }: { entry: Entry }): ReactElement {
  const uses = usesOfEntry(useProject(), entry);
  return (
    <Section title="Used by">
      {uses.length > 0 ? <PlaceList places={uses} /> : <Aside>No other record refers to this one.</Aside>}
    </Section>
  );
}
