import { KIND_NAMES } from '../base/vocabularies';
import { choice, group, list, map, term, text } from '../fields';

export const OWN_CHECKS = 'ownChecks';

const check = group('Check', undefined, {
  code: text('Code', 'Names its problems, and is what a record waives. Such as xp-falls.').min(1),
  holds: text('Must hold', 'A formula. A record for which it is false has a problem.'),
  message: text('Message', 'What the problem says, before the values that broke it.').optional(),
  severity: choice(
    'Severity',
    'An error stops an export, and cannot be waived.',
    ['error', 'warning', 'advice'],
    'warning',
  ).optional(),
});

export const ownChecks = map(
  'Own checks',
  'Formulas that must hold for every record of a kind.',
  term('Kind', undefined, KIND_NAMES),
  list('Checks', undefined, check),
);
