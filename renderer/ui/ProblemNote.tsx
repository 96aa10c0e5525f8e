import ErrorIcon from '@mui/icons-material/Error';
import LightbulbIcon from '@mui/icons-material/LightbulbOutlined';
import WarningIcon from '@mui/icons-material/Warning';
import { memo, type ReactElement, type ReactNode } from 'react';
import { quickFixLabel, quickFixesFor } from '../../shared/core/editing/quick-fix';
import type { Severity } from '../../shared/core/problems/codes';
import { wordsOf, type Problem } from '../../shared/core/problems/problem';
import { quickFix } from '../state/actions';
import { Message } from './Message';

const LOOKS = {
  error: { Icon: ErrorIcon, color: 'error', name: 'Error' },
  warning: { Icon: WarningIcon, color: 'warning', name: 'Warning' },
  advice: { Icon: LightbulbIcon, color: 'info', name: 'Advice' },
} as const;

export const SeverityIcon = memo(function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  const { Icon, color, name } = LOOKS[severity];
  return <Icon color={color} titleAccess={name} sx={{ fontSize: 15, flex: 'none' }} />;
});

export function worstOf(problems: readonly Problem[]): Severity | undefined {
  return (['error', 'warning', 'advice'] as const).find((severity) =>
    problems.some((problem) => problem.severity === severity),
  );
}

const NOTE = { display: 'flex', gap: 4, marginTop: 4 };

export function QuickFixLinks({ problem, tabIndex }: { problem: Problem; tabIndex?: number }): ReactElement {
  return (
    <>
      {quickFixesFor(problem).map((how) => (
        <button
          key={how.type}
          type="button"
          className="lw-link lw-mend"
          tabIndex={tabIndex}
          onClick={() => quickFix(problem, how)}
        >
          {quickFixLabel(how)}
        </button>
      ))}
    </>
  );
}

/** A remark in the colour of its severity. */
export function Note({ severity, children }: { severity: Severity; children: ReactNode }): ReactElement {
  return (
    <div role="note" style={NOTE}>
      <span style={{ display: 'flex', marginTop: 1 }}>
        <SeverityIcon severity={severity} />
      </span>
      <span className={`lw-caption lw-wraps lw-${LOOKS[severity].color}`}>{children}</span>
    </div>
  );
}

/**
 * Problems beside what they are about, each with its quick fixes. Tab passes over these, or a typist on the way to
 * the next box would press one with a space. The keyboard reaches the same fixes in the Problems panel.
 */
export function ProblemNotes({ problems }: { problems: readonly Problem[] }): ReactElement {
  return (
    <>
      {problems.map((problem, at) => (
        <Note key={at} severity={problem.severity}>
          <Message text={wordsOf(problem)} />
          <QuickFixLinks problem={problem} tabIndex={-1} />
        </Note>
      ))}
    </>
  );
}

/** The problems of a table's row, in a row under it, since its cells are too narrow for them. */
export function NotesRow({ problems, span }: { problems: readonly Problem[]; span: number }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <tr style={{ borderTopStyle: 'hidden' }}>
      <td colSpan={span} style={{ paddingTop: 0 }}>
        <ProblemNotes problems={problems} />
      </td>
    </tr>
  );
}
