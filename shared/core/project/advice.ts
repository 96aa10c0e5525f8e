import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { unusedKeys } from '../../../schemas/fields/unused';
import { valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { didYouMean, quoted } from '../../base/wording';
import type { Mention } from './read-fields';
import type { Finding } from '../problems/problem';

export function blankFinding({ label, optional }: Field, path: Path): Finding {
  return {
    code: 'blank-text',
    path,
    message: `${label} is blank.`,
    quickFixes: optional ? [{ type: 'remove' }] : undefined,
  };
}

export function unusedFindings(group: FieldOf<'group'>, value: Json, path: Path): Finding[] {
  return unusedKeys(group, value).map((key) => ({
    code: 'unused-field',
    path: [...path, key],
    message: `The type ${quoted(valueAt(value, ['type']) as string)} does not use ${quoted(key)}, which is exported all the same.`,
    quickFixes: [{ type: 'remove' }],
  }));
}

/** A key is not renamed to one that its object has already. */
export function twinFinding({ name, path, isKey, prefix }: Mention, meant: string, record: Json): Finding {
  const what = name === name.trim() ? 'is' : 'has a space at one end, so it is';
  const isTaken = isKey && valueAt(record, [...path.slice(0, -1), meant]) !== undefined;
  return {
    code: 'near-twin',
    path,
    atKey: isKey,
    message: `${quoted(name)} ${what} a value of its own.${didYouMean(meant)}`,
    quickFixes: isTaken
      ? []
      : [isKey ? { type: 'rename-key', key: meant } : { type: 'set', value: prefix + meant }],
  };
}
