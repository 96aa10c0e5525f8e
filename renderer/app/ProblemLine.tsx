import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import { Box, ButtonBase, Typography } from '@mui/material';
import type { CSSProperties, ReactElement } from 'react';
import { labelAt } from '../../schemas/fields/walk';
import { formatPath } from '../../schemas/base/json-value';
import { shownTitle } from '../../shared/core/project/shown-title';
import type { Problem } from '../../shared/core/problems/problem';
import { pluralize } from '../../shared/base/wording';
import { fileAndLine } from '../linked/words';
import { useApp } from '../state/app-state';
import { useSelected } from '../state/live';
import { goToProblem } from '../state/navigation';
import { Message } from '../ui/Message';
import { QuickFixLinks, SeverityIcon } from '../ui/ProblemNote';
import type { ProblemRow } from './problem-rows';

const LINE = {
  display: 'flex',
  alignItems: 'center',
  pr: 1.5,
  fontSize: 12.5,
  '&:hover': { bgcolor: 'action.hover' },
};
const BUTTON = {
  flex: 1,
  minWidth: 0,
  py: 0.25,
  textAlign: 'left',
  gap: 1,
  justifyContent: 'flex-start',
  font: 'inherit',
};

/** By name and label. The file and line join them beside a record, and stay off pages such as the writer's desk. */
function Whereabouts({ problem }: { problem: Problem }): string {
  const { handle, path } = problem;
  const showsFiles = useApp(({ route }) => route.type === 'records');
  const place = useSelected(({ project }) => {
    const entry = project.catalog.get(handle);
    return (
      entry &&
      [shownTitle(project, entry), labelAt(entry.kind.field, entry.value, path)].filter(Boolean).join(' › ')
    );
  });
  return showsFiles ? `${place} · ${fileAndLine(problem.inGame ?? problem)}` : (place ?? '');
}

interface Props {
  row: ProblemRow;
  style: CSSProperties;
  onToggle: (cause: string) => void;
}

export function ProblemLine({ row, style, onToggle }: Props): ReactElement {
  const { problem } = row;
  if (row.type === 'group') {
    const Chevron = row.isOpen ? ExpandMoreIcon : ChevronRightIcon;
    return (
      <Box role="listitem" style={style} sx={LINE}>
        <ButtonBase
          aria-expanded={row.isOpen}
          onClick={() => onToggle(row.cause)}
          sx={{ ...BUTTON, pl: 1.5 }}
        >
          <SeverityIcon severity={problem.severity} />
          <Typography sx={{ font: 'inherit', overflowWrap: 'anywhere' }}>
            <Message text={problem.message} />
          </Typography>
          <Box
            component="span"
            sx={{
              display: 'flex',
              flex: 'none',
              alignItems: 'center',
              fontWeight: 600,
              color: 'primary.main',
            }}
          >
            {pluralize(row.count, 'place')}
            <Chevron sx={{ fontSize: 16 }} />
          </Box>
        </ButtonBase>
      </Box>
    );
  }
  const isAlone = row.type === 'alone';
  return (
    <Box role="listitem" style={style} sx={LINE}>
      <ButtonBase
        title={`${problem.message}\n${fileAndLine(problem.inGame ?? problem)} ${formatPath(problem.path)} [${problem.code}]`}
        onClick={() => goToProblem(problem)}
        sx={{ ...BUTTON, pl: isAlone ? 1.5 : 6 }}
      >
        {isAlone && <SeverityIcon severity={problem.severity} />}
        <Typography sx={{ font: 'inherit', overflowWrap: 'anywhere' }}>
          {isAlone && (
            <span style={{ marginRight: 4 }}>
              <Message text={problem.message} />
            </span>
          )}{' '}
          <Typography variant="caption" color="textSecondary">
            <Whereabouts problem={problem} />
          </Typography>
        </Typography>
      </ButtonBase>
      <QuickFixLinks problem={problem} />
    </Box>
  );
}
