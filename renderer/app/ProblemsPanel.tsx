import CheckCircleIcon from '@mui/icons-material/CheckCircleOutlined';
import { Box, ButtonBase, Chip, Stack, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { labelAt } from '../../schemas/fields/walk';
import { formatPath } from '../../schemas/json-value';
import { shownTitle } from '../../shared/project/shown-title';
import type { Severity } from '../../shared/validation/codes';
import { countBySeverity, type Problem } from '../../shared/validation/problem';
import { counted } from '../../shared/wording';
import { useApp } from '../state/app-state';
import { useSelected } from '../state/live';
import { goToProblem } from '../state/navigation';
import { Message } from '../ui/Message';
import { MendLinks, SeverityIcon } from '../ui/ProblemNote';
import { VirtualList } from '../ui/VirtualList';

const SEVERITIES = ['error', 'warning', 'advice'] as const;

/** By name and label. The file and line join them beside a record, and stay off pages such as the writer's desk. */
function Whereabouts({ problem: { handle, path, file, line } }: { problem: Problem }): string {
  const showsFiles = useApp(({ route }) => route.type === 'records');
  const place = useSelected(({ project }) => {
    const entry = project.catalog.get(handle);
    return (
      entry &&
      [shownTitle(project, entry), labelAt(entry.kind.field, entry.value, path)].filter(Boolean).join(' › ')
    );
  });
  return showsFiles ? `${place} · ${file}:${line}` : (place ?? '');
}

export function ProblemsPanel(): ReactElement {
  const all = useSelected(({ project }) => project.problems);
  const [hidden, setHidden] = useState<readonly Severity[]>([]);
  const counts = useMemo(() => countBySeverity(all), [all]);
  const shown = useMemo(
    () =>
      SEVERITIES.filter((severity) => !hidden.includes(severity)).flatMap((severity) =>
        all.filter((problem) => problem.severity === severity),
      ),
    [all, hidden],
  );
  return (
    <Stack component="section" aria-label="Problems" sx={{ height: '100%' }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 0.75, px: 1.5, height: 32, flex: 'none' }}>
        <Typography variant="overline" component="h2" color="textSecondary" sx={{ mr: 0.5 }}>
          Problems
        </Typography>
        {SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => {
          const isShown = !hidden.includes(severity);
          return (
            <Chip
              key={severity}
              label={severity === 'advice' ? `${counts.advice} advice` : counted(counts[severity], severity)}
              variant={isShown ? 'filled' : 'outlined'}
              aria-pressed={isShown}
              title={isShown ? 'Hide these' : 'Show these'}
              onClick={() =>
                setHidden(isShown ? [...hidden, severity] : hidden.filter((each) => each !== severity))
              }
            />
          );
        })}
        {counts.error + counts.warning === 0 && (
          <>
            <CheckCircleIcon color="success" sx={{ fontSize: 16 }} />
            <Typography variant="body2" color="textSecondary">
              No errors or warnings. Ready to export.
            </Typography>
          </>
        )}
      </Stack>
      <VirtualList role={shown.length > 0 ? 'list' : undefined} count={shown.length} rowHeight={24} wraps>
        {(index, style) => {
          const problem = shown[index];
          return (
            problem && (
              <Box
                key={index}
                role="listitem"
                style={style}
                sx={{
                  display: 'flex',
                  alignItems: 'center',
                  pr: 1.5,
                  fontSize: 12.5,
                  '&:hover': { bgcolor: 'action.hover' },
                }}
              >
                <ButtonBase
                  title={`${problem.message}\n${problem.file}:${problem.line} ${formatPath(problem.path)} [${problem.code}]`}
                  onClick={() => goToProblem(problem)}
                  sx={{
                    flex: 1,
                    minWidth: 0,
                    py: 0.25,
                    textAlign: 'left',
                    gap: 1,
                    pl: 1.5,
                    justifyContent: 'flex-start',
                    font: 'inherit',
                  }}
                >
                  <SeverityIcon severity={problem.severity} />
                  <Typography sx={{ font: 'inherit', overflowWrap: 'anywhere' }}>
                    <span style={{ marginRight: 4 }}>
                      <Message text={problem.message} />
                    </span>{' '}
                    <Typography variant="caption" color="textSecondary">
                      <Whereabouts problem={problem} />
                    </Typography>
                  </Typography>
                </ButtonBase>
                <MendLinks problem={problem} />
              </Box>
            )
          );
        }}
      </VirtualList>
    </Stack>
  );
}
