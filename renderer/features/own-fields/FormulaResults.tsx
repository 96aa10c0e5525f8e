import { Box, Typography } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { parseFormula } from '../../../shared/base/parse-formula';
import { noun } from '../../../shared/base/wording';
import { breaksCheck, unknownName } from '../../../shared/core/project/formula-checks';
import { namesIn } from '../../../shared/core/project/formula-names';
import { evaluateFormula } from '../../../shared/core/project/formula-results';
import type { Project } from '../../../shared/core/project/project';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { useDerived } from '../../state/live';
import { formatNumber } from '../../ui/format';
import { showResult } from '../../ui/FormulaFigures';
import { Message } from '../../ui/Message';
import { MONOSPACE } from '../../ui/theme';

export interface Tried {
  kind: string;
  text: string;
  /** Counts the records that fail, in place of showing values. */
  isCheck?: boolean;
  /** The key of the formula itself. */
  ownKey?: string;
}

interface Outcome {
  message: string;
  isMistake?: boolean;
  at?: readonly [number, number];
}

const FIRST = 4;

export function outcomeOf(project: Project, { kind, text, isCheck, ownKey }: Tried): Outcome {
  const { catalog, settings } = project;
  const { registry } = settings;
  const { tree, fault } = parseFormula(text);
  if (fault) return { ...fault, isMistake: true };
  for (const use of namesIn(registry, kind, tree).uses) {
    const isSelf =
      use.type === 'field' &&
      use.name === ownKey &&
      use.reaches.some((reach) => reach.kind === kind && reach.keys.length === 1);
    if (isSelf && use.ofPrevious) {
      if (registry.get(kind)?.formulas?.get(ownKey)?.text === text) continue;
      return {
        message: 'It builds on its own value in the record before, so its results show once it is set.',
      };
    }
    const message = isSelf ? 'A formula cannot depend on itself.' : unknownName(catalog, registry, use);
    if (message) return { message, at: use.at, isMistake: true };
  }
  const entries = catalog.all(kind).slice(0, isCheck ? undefined : FIRST);
  if (entries.length === 0)
    return { message: `There are no ${noun(registry.get(kind)?.plural ?? kind)} to try it on yet.` };
  const lines: string[] = [];
  let [failing, unvalued] = [0, 0];
  for (const entry of entries) {
    const result = evaluateFormula(catalog, entry, tree);
    if (result.refusal) return { message: result.refusal, isMistake: true };
    if (result.value === null) unvalued++;
    if (!isCheck) lines.push(`${shownTitle(project, entry)}: ${showResult(result.value)}`);
    else if (breaksCheck(result) && ++failing <= FIRST) lines.push(shownTitle(project, entry));
  }
  if (!isCheck) return { message: lines.join(' · ') };
  const names = failing > 0 ? `: ${lines.join(', ')}${failing > FIRST ? ', …' : ''}` : '';
  const passed =
    unvalued > 0
      ? ` ${formatNumber(unvalued)} ${unvalued === 1 ? 'has no value, and passes' : 'have no value, and pass'}.`
      : '';
  return {
    message: `${formatNumber(failing)} of ${formatNumber(entries.length)} ${failing === 1 ? 'fails' : 'fail'}${names}.${passed}`,
  };
}

/** A formula's first results, or its first mistake. `isReported` leaves the words to a problem that stands below. */
export const FormulaResults = memo(function FormulaResults({
  kind,
  text,
  isCheck,
  ownKey,
  isReported,
}: Tried & { isReported?: boolean }): ReactElement {
  const { message, at, isMistake } = useDerived(
    (project) => (text.trim() === '' ? { message: '' } : outcomeOf(project, { kind, text, isCheck, ownKey })),
    [kind, text, isCheck, ownKey],
  );
  return (
    <Typography
      role="status"
      variant="body2"
      component="div"
      color={isMistake ? 'error' : 'textSecondary'}
      sx={{ minHeight: 20, overflowWrap: 'anywhere' }}
    >
      {at && at[1] - at[0] < text.length && (
        <Box sx={{ fontFamily: MONOSPACE, whiteSpace: 'pre-wrap', maxHeight: 100, overflow: 'hidden' }}>
          {text.slice(0, at[0])}
          <mark>{text.slice(...at)}</mark>
          {text.slice(at[1])}
        </Box>
      )}
      {!isReported && <Message text={message} />}
    </Typography>
  );
});
