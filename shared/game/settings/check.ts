import { valueAt } from '../../../schemas/base/json-value';
import { touches, type Entry } from '../../core/project/entry';
import { checkFormulaNames } from '../../core/project/formula-checks';
import type { CheckContext } from '../../core/project/check-context';
import { checkCombat } from '../fights/checks';

function checkSoftCap(entry: Entry, context: CheckContext): void {
  const { knee, cap } = context.settings.rules.softCap;
  const fields = ['rules.softCap.knee', 'rules.softCap.cap'];
  if (knee <= cap || entry.findings.some(({ path }) => touches(path, fields))) return;
  const written = valueAt(entry.value, ['rules', 'softCap', 'knee']) === undefined ? 'cap' : 'knee';
  context.report(entry, {
    code: 'knee-above-cap',
    path: ['rules', 'softCap', written],
    message: `The soft cap's knee (${knee}) cannot be above its cap (${cap}).`,
  });
}

export function checkSettings(entry: Entry, context: CheckContext): void {
  checkSoftCap(entry, context);
  checkCombat(entry, context);
  checkFormulaNames(entry, context);
  for (const fault of context.settings.declarationFaults) context.report(entry, fault);
}
