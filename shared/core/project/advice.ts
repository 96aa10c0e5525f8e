import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { unusedKeys } from '../../../schemas/fields/unused';
import { valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { didYouMean, quoted } from '../../base/wording';
import type { Mention } from './read-fields';
import type { Finding } from '../problems/problem';
import { didYouMeanInWords, optionInWords } from '../labels/option-words';

export function blankFinding({ label, optional }: Field, path: Path): Finding {
  return {
    code: 'blank-text',
    path,
    message: `${label} is blank.`,
    quickFixes: optional ? [{ type: 'remove' }] : undefined,
  };
}

export function unusedFindings(group: FieldOf<'group'>, value: Json, path: Path): Finding[] {
  const say = (type: string, field: string): string =>
    `The type ${type} does not use ${field}, which is exported all the same.`;
  const type = valueAt(value, ['type']) as string;
  return unusedKeys(group, value).map((key) => ({
    code: 'unused-field',
    path: [...path, key],
    message: say(quoted(type), quoted(key)),
    inWords: say(`“${optionInWords(type)}”`, `“${group.fields[key]?.label ?? key}”`),
    quickFixes: [{ type: 'remove' }],
  }));
}

/** A key is not renamed to one that its object has already. */
export function twinFinding({ name, path, isKey, prefix }: Mention, meant: string, record: Json): Finding {
  const what = name === name.trim() ? 'is' : 'has a space at one end, so it is';
  const isTaken = isKey && valueAt(record, [...path.slice(0, -1), meant]) !== undefined;
  const opening = `${quoted(name)} ${what} a value of its own.`;
  return {
    code: 'near-twin',
    path,
    atKey: isKey,
    message: opening + didYouMean(meant),
    inWords: opening + didYouMeanInWords(name, meant),
    quickFixes: isTaken
      ? []
      : [isKey ? { type: 'rename-key', key: meant } : { type: 'set', value: prefix + meant }],
  };
}
