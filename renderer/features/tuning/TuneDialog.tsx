import { Box, Stack, Typography } from '@mui/material';
import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { snapshotOf } from '../../../shared/core/workspace/snapshot';
import { amountInWords } from '../../../shared/game/fights/win-rates';
import { expectationOf } from '../../../shared/tools/expectations/pinning';
import { describeSubject, figureAddressOf } from '../../../shared/tools/expectations/subject';
import { readingOf } from '../../../shared/tools/expectations/trial';
import { MOST_DIALS } from '../../../shared/tools/tuning/search';
import { applyChanges, TUNING_SECONDS, type Variable } from '../../../shared/tools/tuning/tune';
import { JobStatus } from '../../jobs/JobStatus';
import { useJob } from '../../jobs/use-job';
import { currentWorkspace, notify } from '../../state/app-state';
import { useDerived, useWorkspace } from '../../state/live';
import { closeTuning, type TuningTarget } from '../../state/tuning';
import { Aside } from '../../ui/Aside';
import { FormDialog } from '../../ui/FormDialog';
import { NumberInput } from '../../ui/NumberInput';
import { TickBox } from '../../ui/TickBox';
import { ProposalView } from './ProposalView';
import { VariableList } from './VariableList';

type Range = NonNullable<TuningTarget['range']>;

function firstRange({ subject, range }: TuningTarget): Range {
  const { min, max } = range ?? expectationOf(currentWorkspace().project, subject)?.value ?? {};
  return { min: typeof min === 'number' ? min : undefined, max: typeof max === 'number' ? max : undefined };
}

function whatIsMissing(
  { min, max }: Range,
  variables: readonly Variable[],
  isRate: boolean,
): string | undefined {
  if (min === undefined && max === undefined) return 'Give the least that you want, the most, or both.';
  if (isRate && Math.max(min ?? 0, max ?? 0) > 1) return 'A win rate runs from 0 to 1. Type 0.4 or 40%.';
  if ((min ?? -Infinity) > (max ?? Infinity)) return 'The least is above the most.';
  if (variables.length === 0) return 'Tick the numbers that may move.';
  if (variables.length > MOST_DIALS) return `Tick at most ${MOST_DIALS} numbers.`;
  return variables.some(({ low, high }) => low > high) ? 'A number’s range runs backwards.' : undefined;
}

/** An emptied box keeps its number until it is left, and Enter must not act on that number. */
function settleOnEnter({ key, target }: KeyboardEvent): void {
  if (key !== 'Enter' || !(target instanceof HTMLInputElement) || target.value.trim() !== '') return;
  target.blur();
  target.focus();
}

export function TuneDialog(target: TuningTarget): ReactElement {
  const { subject } = target;
  const workspace = useWorkspace();
  const { project } = workspace;
  const [range, setRange] = useState(() => firstRange(target));
  const [variables, setVariables] = useState<readonly Variable[]>([]);
  const [mayBreak, setMayBreak] = useState(false);
  const [isAsked, setAsked] = useState(false);
  // It follows the project, so that a proposal is never for values that have changed on disk meanwhile.
  const { version } = workspace.documents;
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the version stands for the records
  const snapshot = useMemo(() => snapshotOf(project), [project, version]);
  const reading = useDerived((each) => readingOf(each, subject), [subject]);
  const slow = useJob('answer', reading.type === 'question' ? reading : undefined);
  const now = reading.type !== 'question' ? reading : slow.state === 'done' ? slow.result : undefined;
  const suggestions = useJob(
    'suggest',
    useMemo(() => ({ snapshot, subject }), [snapshot, subject]),
  );
  const asked = useMemo(
    () => ({
      snapshot,
      request: { variables, expect: [], goal: { subject, ...range }, mayBreak, seconds: TUNING_SECONDS },
    }),
    [snapshot, variables, subject, range, mayBreak],
  );
  const job = useJob('tune', isAsked ? asked : undefined);
  const proposal = job.state === 'done' ? job.result : undefined;
  const isRate = subject.of === 'fight' && figureAddressOf(project, subject).figure === 'winRate';
  const unit = isRate ? 'chance' : undefined;
  const [name, missing] = [describeSubject(project, subject, true), whatIsMissing(range, variables, isRate)];
  const changeRange = (part: Range): void => {
    setAsked(false);
    setRange({ ...range, ...part });
  };
  const apply = (): void => {
    const changes = proposal?.changes ?? [];
    workspace.transact(`Tune ${name}`, (transaction) => applyChanges(transaction, project, changes));
    closeTuning();
    notify('success', `Changed ${pluralize(changes.length, 'number')}.`);
  };
  const action =
    proposal?.met && proposal.changes.length > 0
      ? { label: 'Apply', run: apply }
      : { label: 'Find values', run: () => setAsked(true), disabled: isAsked || missing !== undefined };
  return (
    <FormDialog
      title={`Tune ${name}`}
      width="md"
      action={action}
      onCancel={closeTuning}
      otherActions={
        <Box sx={{ flex: 1 }}>
          <TickBox label="Other expectations may fail" checked={mayBreak} onChange={setMayBreak} />
        </Box>
      }
    >
      <Stack direction="row" sx={{ gap: 2, alignItems: 'baseline' }} onKeyDown={settleOnEnter}>
        <NumberInput
          optional
          label="At least"
          unit={unit}
          value={range.min}
          onChange={(min) => changeRange({ min })}
        />
        <NumberInput
          optional
          label="At most"
          unit={unit}
          value={range.max}
          onChange={(max) => changeRange({ max })}
        />
        <Typography sx={{ flex: '0 0 30%' }}>
          {now?.type === 'value' && `It is ${amountInWords(now.value, now.absent, isRate)} now.`}
        </Typography>
      </Stack>
      <JobStatus job={suggestions} doing="Finding the numbers that this figure depends on" />
      {suggestions.result && (
        <VariableList
          suggestions={suggestions.result}
          chosen={variables}
          isBrief={isAsked}
          onChange={(chosen) => {
            setAsked(false);
            setVariables(chosen);
          }}
        />
      )}
      {missing && <Aside>{missing}</Aside>}
      <JobStatus job={job} doing={`Trying values: ${job.progress ?? 0} so far`} />
      {proposal && reading.type !== 'unknown' && (
        <ProposalView proposal={proposal} mayBreak={mayBreak} isWinRate={isRate} />
      )}
    </FormDialog>
  );
}
