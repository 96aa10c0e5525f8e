import CancelIcon from '@mui/icons-material/Cancel';
import CheckCircleIcon from '@mui/icons-material/CheckCircleOutlined';
import PendingIcon from '@mui/icons-material/PendingOutlined';
import { Button, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { expectations } from '../../../schemas/kinds/expectations';
import type { Entry } from '../../../shared/core/project/entry';
import { goToKind, goToRecord } from '../../state/navigation';
import { Message } from '../../ui/Message';
import { useOutcomes, outcomeInWords } from './outcomes';
import { isChecking, summarize } from './summary';

const LOOKS = {
  passing: { Icon: CheckCircleIcon, color: 'success', word: 'Passing' },
  failing: { Icon: CancelIcon, color: 'error', word: 'Failing' },
  checking: { Icon: PendingIcon, color: 'disabled', word: 'Checking' },
} as const;

export function OutcomeMark({ entry }: { entry: Entry }): ReactElement {
  const { Icon, color, word } = LOOKS[useOutcomes().get(entry.handle)?.state ?? 'checking'];
  return <Icon color={color} titleAccess={word} sx={{ fontSize: 16 }} />;
}

/** For the toolbar, so that an edit anywhere shows what it breaks. It leads to the first that fails. */
export function ExpectationStatus(): ReactElement | null {
  const outcomes = [...useOutcomes().values()];
  if (outcomes.length === 0) return null;
  const failing = outcomes.flatMap((outcome) => (outcome.state === 'failing' ? outcome : []));
  const [first] = failing;
  const { Icon, color } = LOOKS[first ? 'failing' : outcomes.some(isChecking) ? 'checking' : 'passing'];
  const text = summarize(outcomes);
  return (
    <Tooltip describeChild title={first ? <Message text={outcomeInWords(first)} /> : 'Expectations'}>
      <Button
        aria-label={`Expectations: ${text}`}
        color={first ? 'error' : 'inherit'}
        startIcon={<Icon color={color} />}
        onClick={() => (first ? goToRecord(first.trial.entry.handle) : goToKind(expectations.name))}
      >
        {text}
      </Button>
    </Tooltip>
  );
}
