import { useMemo, type ReactElement } from 'react';
import { isObject, valueAt } from '../../../../schemas/base/json-value';
import { fieldsOf, planOf } from '../../../../shared/game/dungeons/plans';
import { patchText } from '../../../../shared/base/json/patch';
import type { BuildPlan } from '../../../../shared/game/dungeons/read';
import type { Entry } from '../../../../shared/core/project/entry';
import { edit } from '../../../state/actions';
import { useProject } from '../../../state/live';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { Bench } from './Bench';

/** The lab for a saved build. Its figures stand in the preview. */
export function BuildLab({ entry }: { entry: Entry }): ReactElement {
  const plan = useMemo(() => planOf(entry.value), [entry]);
  // The board itself says what is illegal.
  const problems = useProject()
    .problemsOf(entry.handle)
    .filter(({ code }) => code !== 'illegal-build');
  const write = (next: BuildPlan, label: string): void => {
    const [before, after] = [fieldsOf(plan), fieldsOf(next)];
    edit(`${label} of ${entry.title}`, (transaction) => {
      if (!isObject(valueAt(entry.value, ['placements']))) transaction.set(entry.handle, ['placements'], {});
      transaction.edit(entry.handle, (text) => patchText(text, before, after));
    });
  };
  return (
    <Bench title={entry.title} plan={plan} onChange={write}>
      <div>
        <ProblemNotes problems={problems} />
      </div>
    </Bench>
  );
}
