import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import type { CSSProperties, ReactElement } from 'react';
import { formatPath } from '../../schemas/base/json-value';
import { shownTitle } from '../../shared/core/project/shown-title';
import { wordsOf, type Problem } from '../../shared/core/problems/problem';
import { pluralize } from '../../shared/base/wording';
import { placeInWords } from '../../shared/tools/words/field-words';
import { fileAndLine } from '../linked/words';
import { useApp } from '../state/app-state';
import { useSelected } from '../state/live';
import { goToProblem } from '../state/navigation';
import { Message } from '../ui/Message';
import { QuickFixLinks, SeverityIcon } from '../ui/ProblemNote';
import type { ProblemRow } from './problem-rows';

/** For the list that holds the lines. */
export const PROBLEM_LINES = {
  '& [role="listitem"]': {
    display: 'flex',
    alignItems: 'center',
    pr: 1.5,
    fontSize: 12.5,
    '&:hover': { bgcolor: 'action.hover' },
  },
  '& [role="listitem"] > :first-of-type': {
    flex: 1,
    minWidth: 0,
    gap: 1,
    py: 0.25,
    pr: 0,
    border: 0,
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    textAlign: 'left',
    overflowWrap: 'anywhere',
    cursor: 'pointer',
  },
};

/** By name and label. The file and line join them beside a record, and stay off pages such as the writer's desk. */
function Whereabouts({ problem }: { problem: Problem }): string {
  const { handle, path } = problem;
  const showsFiles = useApp(({ route }) => route.type === 'records');
  const place = useSelected(({ project }) => {
    const entry = project.catalog.get(handle);
    return (
      entry && [shownTitle(project, entry), placeInWords(project, entry, path)].filter(Boolean).join(' › ')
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
      <div role="listitem" style={style}>
        <button
          type="button"
          className="lw-row"
          aria-expanded={row.isOpen}
          onClick={() => onToggle(row.cause)}
          style={{ paddingLeft: 12 }}
        >
          <SeverityIcon severity={problem.severity} />
          <span>
            <Message text={wordsOf(problem)} />
          </span>
          <span className="lw-row lw-primary" style={{ flex: 'none', gap: 0, fontWeight: 600 }}>
            {pluralize(row.count, 'place')}
            <Chevron sx={{ fontSize: 16 }} />
          </span>
        </button>
      </div>
    );
  }
  const isAlone = row.type === 'alone';
  return (
    <div role="listitem" style={style}>
      <button
        type="button"
        className="lw-row"
        title={`${wordsOf(problem)}\n${fileAndLine(problem.inGame ?? problem)} ${formatPath(problem.path)} [${problem.code}]`}
        onClick={() => goToProblem(problem)}
        style={{ paddingLeft: isAlone ? 12 : 48 }}
      >
        {isAlone && <SeverityIcon severity={problem.severity} />}
        <span>
          {isAlone && (
            <span style={{ marginRight: 4 }}>
              <Message text={wordsOf(problem)} />
            </span>
          )}{' '}
          <span className="lw-caption lw-quiet">
            <Whereabouts problem={problem} />
          </span>
        </span>
      </button>
      <QuickFixLinks problem={problem} />
    </div>
  );
}
