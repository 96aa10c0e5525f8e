import type { ReactElement } from 'react';
import { unreadableMentioning, type FieldLocation } from '../../../shared/core/editing/mentions';
import { usesOfEntry } from '../../../shared/core/editing/records';
import type { Entry } from '../../../shared/core/project/entry';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { Section } from '../../ui/Section';
import { memoDeep } from '../../ui/memo-deep';
import { PlaceList } from '../../dialogs/PlaceList';

const Uses = memoDeep(function Uses({
  uses,
  inDoubt,
}: {
  uses: readonly FieldLocation[];
  inDoubt: boolean;
}): ReactElement {
  return (
    <Section title="Used by">
      {uses.length > 0 ? (
        <PlaceList places={uses} />
      ) : (
        <Aside>
          {inDoubt
            ? 'A file that cannot be read may refer to this one.'
            : 'No other record refers to this one.'}
        </Aside>
      )}
    </Section>
  );
});

export function UsedBy({ entry }: { entry: Entry }): ReactElement {
  const project = useProject();
  const uses = usesOfEntry(project, entry);
  // A file that cannot be read has a problem, and problems are far fewer than records.
  const isAnyUnreadable = (): boolean =>
    project.problems.some(({ handle }) => !project.catalog.get(handle)?.value);
  const inDoubt =
    uses.length === 0 &&
    isAnyUnreadable() &&
    unreadableMentioning(project, entry.id).some((other) => other !== entry);
  return <Uses uses={uses} inDoubt={inDoubt} />;
}
