import ErrorIcon from '@mui/icons-material/Error';
import LightbulbIcon from '@mui/icons-material/LightbulbOutlined';
import WarningIcon from '@mui/icons-material/Warning';
import { Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { quickFixLabel, quickFixesFor } from '../../shared/core/editing/quick-fix';
import type { Severity } from '../../shared/core/problems/codes';
import type { Problem } from '../../shared/core/problems/problem';
import { quickFix } from '../state/actions';
import { Message } from './Message';

const LOOKS = {
  error: { Icon: ErrorIcon, color: 'error', name: 'Error' },
  warning: { Icon: WarningIcon, color: 'warning', name: 'Warning' },
  advice: { Icon: LightbulbIcon, color: 'info', name: 'Advice' },
} as const;

export function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  const { Icon, color, name } = LOOKS[severity];
  return <Icon color={color} titleAccess={name} sx={{ fontSize: 15, flex: 'none' }} />;
}

export function worstOf(problems: readonly Problem[]): Severity | undefined {
  return (['error', 'warning', 'advice'] as const).find((severity) =>
    problems.some((problem) => problem.severity === severity),
  );
}

export function QuickFixLinks({ problem }: { problem: Problem }): ReactElement {
  return (
    <>
      {quickFixesFor(problem).map((how) => (
        <Link
          key={how.type}
          component="button"
          type="button"
          onClick={() => quickFix(problem, how)}
          sx={{ ml: 1, font: 'inherit', fontWeight: 600, whiteSpace: 'nowrap', verticalAlign: 'baseline' }}
        >
          {quickFixLabel(how)}
        </Link>
      ))}
    </>
  );
}

/** Problems beside what they are about, each with its quick fixes. */
export function ProblemNotes({ problems }: { problems: readonly Problem[] }): ReactElement {
  return (
    <>
      {problems.map((problem, at) => (
        <Stack key={at} direction="row" role="note" sx={{ gap: 0.5, mt: 0.5, '& > svg': { mt: '1px' } }}>
          <SeverityIcon severity={problem.severity} />
          <Typography
            variant="caption"
            color={LOOKS[problem.severity].color}
            sx={{ overflowWrap: 'anywhere' }}
          >
            <Message text={problem.message} />
            <QuickFixLinks problem={problem} />
          </Typography>
        </Stack>
      ))}
    </>
  );
}
