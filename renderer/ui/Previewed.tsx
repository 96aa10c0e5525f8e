import { Alert } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { preview, type Preview, type Reader } from '../../shared/core/project/reader';
import { shownTitle } from '../../shared/core/project/shown-title';
import { wordsOf, type Problem } from '../../shared/core/problems/problem';
import { useDerived, useSelected } from '../state/live';
import { goToProblem } from '../state/navigation';
import { Message } from './Message';

/** Runs an engine computation over the unsaved state, again after each edit or change of `inputs`. */
export function usePreview<Value>(
  compute: (reader: Reader) => Value,
  inputs: readonly unknown[],
): Preview<Value> {
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `compute` closes over
  return useDerived((project) => preview(project, compute), inputs);
}

function Culprit({ problem: { handle, file } }: { problem: Problem }): string {
  return useSelected(({ project }) => {
    const entry = project.catalog.get(handle);
    return entry ? shownTitle(project, entry) : file;
  });
}

const CULPRIT = { color: 'inherit', textAlign: 'left' } as const;

interface Props<Value> {
  result: Preview<Value>;
  /** Replaces its own memory, for previews that must agree. */
  lastGood?: Value;
  children: (value: Value) => ReactNode;
}

/** Shows a preview, holding its last good value while an error stops it. Give it a `key` for each subject. */
export function Previewed<Value>({ result, lastGood, children }: Props<Value>): ReactElement {
  const [remembered, remember] = useState(result);
  if (result.ok && result !== remembered) remember(result);
  const shown = result.ok ? result : lastGood ? { ok: true as const, value: lastGood } : remembered;
  const [problem] = result.ok ? result.held : result.problems;
  const isHeld = !result.ok || problem !== undefined;
  return (
    <>
      {isHeld && (
        <Alert severity="warning" role="status" sx={{ mb: 1.5, overflowWrap: 'anywhere' }}>
          {shown.ok ? 'Showing the last good values. ' : 'No preview yet. '}
          {problem ? (
            <button type="button" className="lw-link" style={CULPRIT} onClick={() => goToProblem(problem)}>
              <Culprit problem={problem} />: <Message text={wordsOf(problem)} />
            </button>
          ) : (
            !result.ok && <Message text={result.reason} />
          )}
        </Alert>
      )}
      {shown.ok && (
        <div style={{ minWidth: 0, filter: isHeld ? 'saturate(0.3)' : undefined }}>
          {children(shown.value)}
        </div>
      )}
    </>
  );
}
