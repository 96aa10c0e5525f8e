import CheckCircleIcon from '@mui/icons-material/CheckCircleOutlined';
import { Chip, Stack, styled, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import type { Severity } from '../../shared/core/problems/codes';
import { countBySeverity } from '../../shared/core/problems/problem';
import { pluralize } from '../../shared/base/wording';
import { describeDoubts, doubtsAbout } from '../features/export/doubts-about';
import { useSelected } from '../state/live';
import { memoDeep } from '../ui/memo-deep';
import { toggled } from '../ui/toggled';
import { VirtualList } from '../ui/VirtualList';
import { problemRows } from './problem-rows';
import { PROBLEM_LINES, ProblemLine } from './ProblemLine';

const SEVERITIES = ['error', 'warning', 'advice'] as const;

const Frame = styled('section')(({ theme }) =>
  theme.unstable_sx({ display: 'flex', flexDirection: 'column', height: '100%', ...PROBLEM_LINES }),
);

interface HeadingProps {
  counts: Readonly<Record<Severity, number>>;
  hidden: readonly Severity[];
  setHidden: (hidden: readonly Severity[]) => void;
}

const Heading = memoDeep(function Heading({ counts, hidden, setHidden }: HeadingProps): ReactElement {
  const doubts = useSelected(({ project }) => describeDoubts(doubtsAbout(project)));
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 0.75, px: 1.5, height: 32, flex: 'none' }}>
      <Typography variant="overline" component="h2" color="textSecondary" sx={{ mr: 0.5 }}>
        Problems
      </Typography>
      {SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => {
        const isShown = !hidden.includes(severity);
        return (
          <Chip
            key={severity}
            label={severity === 'advice' ? `${counts.advice} advice` : pluralize(counts[severity], severity)}
            variant={isShown ? 'filled' : 'outlined'}
            aria-pressed={isShown}
            title={isShown ? 'Hide these' : 'Show these'}
            onClick={() => setHidden(toggled(hidden, severity, isShown))}
          />
        );
      })}
      {counts.error + counts.warning === 0 && (
        <>
          <CheckCircleIcon color="success" sx={{ fontSize: 16 }} />
          <Typography variant="body2" color="textSecondary">
            No errors or warnings. {doubts ?? 'Ready to export.'}
          </Typography>
        </>
      )}
    </Stack>
  );
});

export function ProblemsPanel(): ReactElement {
  const all = useSelected(({ project }) => project.problems);
  const [hidden, setHidden] = useState<readonly Severity[]>([]);
  const counts = useMemo(() => countBySeverity(all), [all]);
  const [opened, setOpened] = useState<readonly string[]>([]);
  const shown = useMemo(() => {
    const severities = SEVERITIES.filter((severity) => !hidden.includes(severity));
    return problemRows(
      severities.flatMap((severity) => all.filter((problem) => problem.severity === severity)),
      opened,
    );
  }, [all, hidden, opened]);
  const toggle = (cause: string): void => setOpened(toggled(opened, cause, !opened.includes(cause)));
  return (
    <Frame aria-label="Problems">
      <Heading counts={counts} hidden={hidden} setHidden={setHidden} />
      <VirtualList role={shown.length > 0 ? 'list' : undefined} count={shown.length} rowHeight={24} wraps>
        {(index, style) => {
          const row = shown[index];
          return row && <ProblemLine key={index} row={row} style={style} onToggle={toggle} />;
        }}
      </VirtualList>
    </Frame>
  );
}
