import { Alert, AlertTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { expectations } from '../../../schemas/kinds/expectations';
import { formatList } from '../../../shared/base/wording';
import type { FigureChange } from '../../../shared/core/project/figure-group';
import { amountInWords, changeInWords } from '../../../shared/game/fights/win-rates';
import { withSurveys } from '../../../shared/tools/review/review';
import type { Proposal } from '../../../shared/tools/tuning/propose';
import { JobStatus } from '../../jobs/JobStatus';
import { useJob } from '../../jobs/use-job';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { Message } from '../../ui/Message';
import { Paged } from '../../ui/Paged';
import { Rows, type RowsColumn } from '../../ui/Rows';
import { Section } from '../../ui/Section';
import { nameOfNumber } from './name-of-number';

function headline({ met, changes, reached, inTheWay }: Proposal, isWinRate: boolean): string {
  const figure =
    reached?.type === 'value' ? amountInWords(reached.value, reached.absent, isWinRate) : 'not computable';
  if (met) return changes.length === 0 ? 'It is in that range already.' : `With this it is ${figure}.`;
  if (changes.length === 0 && inTheWay.length > 0) return 'No values were found in these ranges.';
  const nearest = changes.length === 0 ? 'No try came nearer.' : `The nearest try gives ${figure}.`;
  return `No values were found in these ranges. ${nearest}`;
}

/** The values that a tuning found, and all else that they change. */
export function ProposalView({
  proposal,
  mayBreak,
  isWinRate,
}: {
  proposal: Proposal;
  mayBreak: boolean;
  isWinRate: boolean;
}): ReactElement {
  const project = useProject();
  const { met, changes, unmet, inTheWay, review, ranOutOfTime } = proposal;
  const job = useJob('survey', review.surveys);
  const { effects, notes } = job.state === 'done' && job.result ? withSurveys(review, job.result) : review;
  const columns: RowsColumn<FigureChange>[] = [
    { title: 'Figure', cell: ({ kind, id, label }) => `${project.catalog.titleOf(kind, id)}: ${label}` },
    { title: 'Before', align: 'right', cell: (effect) => changeInWords(effect)[0] },
    { title: 'After', align: 'right', cell: (effect) => changeInWords(effect)[1] },
  ];
  const named = (ids: string[]): string =>
    formatList(
      ids.map((id) => `“${project.catalog.titleOf(expectations.name, id)}”`),
      'and',
    );
  return (
    <>
      <Alert role="status" severity={met && unmet.length === 0 ? 'success' : 'warning'}>
        <AlertTitle>{headline(proposal, isWinRate)}</AlertTitle>
        {changes.map((change, at) => (
          <div key={at}>
            {nameOfNumber(project, change)} from {change.before} to <strong>{change.after}</strong>
          </div>
        ))}
        {unmet.length > 0 && <div>That would break {named(unmet)}.</div>}
        {inTheWay.length > 0 && <div>A try that did reach the goal broke {named(inTheWay)}.</div>}
        {!met && (
          <div>
            Widen a range or choose other numbers
            {!mayBreak && unmet.length + inTheWay.length > 0 && ', or tick “Other expectations may fail”'}.
          </div>
        )}
        {ranOutOfTime && <div>The time limit ended the search, so a better answer may exist.</div>}
      </Alert>
      <JobStatus job={job} doing="Comparing best builds and pinned fights" />
      {effects.length > 0 && (
        <Section title="All that it changes, largest first">
          <Paged label="effects" items={effects} size={8}>
            {(shown) => <Rows label="Effects on play" items={shown} columns={columns} />}
          </Paged>
        </Section>
      )}
      {notes.map((note) => (
        <Aside key={note}>
          <Message text={note} />
        </Aside>
      ))}
    </>
  );
}
