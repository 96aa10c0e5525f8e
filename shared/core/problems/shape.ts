import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { fieldAt, fits, jsonTypeOf, stepLabel, type JsonType } from '../../../schemas/fields/walk';
import { idFault } from '../../../schemas/base/ids';
import { valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { conforms, type z } from '../../../schemas/base/zod';
import { pluralize, didYouMean, formatList, nearest, quoted } from '../../base/wording';
import { withAbbreviations } from '../labels/abbreviations';
import { didYouMeanInWords, optionInWords } from '../labels/option-words';
import { wordsOf, type Finding } from './problem';

const JSON_TYPES: Record<JsonType, string> = {
  text: 'a text',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  group: 'a group of fields in `{ }`',
  null: 'null',
};

function expected(field: Field): string {
  if (field.type === 'either') return formatList(field.options.map(expected));
  if (field.nullable) return `${expected({ ...field, nullable: false })} or null`;
  if (field.type === 'reference' && field.integer) return 'an id';
  const samples: Json[] = ['', 0, true, [], {}];
  return JSON_TYPES[jsonTypeOf(samples.find((sample) => fits(field, sample)) ?? null)];
}

function shown(value: Json): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  return typeof value === 'object' ? JSON_TYPES[jsonTypeOf(value)] : quoted(String(value));
}

function nameAt(path: Path): string {
  const step = path.at(-1);
  if (step === undefined) return 'A record';
  return typeof step === 'string' ? quoted(step) : `Item ${step + 1} of ${nameAt(path.slice(0, -1))}`;
}

function choiceFinding({ options, words }: FieldOf<'choice'>, value: Json, path: Path): Finding {
  const written = typeof value === 'object' ? '' : String(value);
  const match = nearest(written, options.map(String));
  const meant = options.find((option) => String(option) === match);
  const choices = formatList(options.map((option) => quoted(JSON.stringify(option))));
  const labels = options.map((option) => optionInWords(option, words));
  const isMistyped = match === written;
  // Only the stored choices explain what is wrong with a value that reads like one of them.
  const readsAlike = isMistyped || labels.includes(written);
  const say = (listed: string, hint: string): string =>
    `${nameAt(path)} must be ${listed}, not ${shown(value)}.${hint}`;
  return {
    code: 'bad-value',
    path,
    message: say(choices, isMistyped ? '' : didYouMean(match)),
    inWords: readsAlike
      ? undefined
      : say(
          formatList(labels.map((label) => `“${label}”`)),
          didYouMeanInWords(written, match, match && optionInWords(match, words)),
        ),
    quickFixes: meant === undefined ? undefined : [{ type: 'set', value: meant }],
  };
}

function rangeFinding(field: Field, issue: z.core.$ZodIssue, value: Json, path: Path): Finding {
  const name = nameAt(path);
  const finding = (message: string, overLimit = false): Finding => ({
    code: overLimit ? 'over-limit' : 'bad-value',
    path,
    message,
  });
  if (field.type === 'list' && Array.isArray(value)) {
    return issue.code === 'too_big'
      ? finding(
          `${name} can hold at most ${pluralize(field.max ?? 0, 'item')}, and has ${value.length}.`,
          true,
        )
      : finding(`${name} needs at least ${pluralize(field.min ?? 1, 'item')}.`);
  }
  if (field.type !== 'number' || typeof value !== 'number') return finding(`${name} cannot be empty.`);
  if (field.integer && !Number.isInteger(value))
    return finding(`${name} must be a whole number, not ${value}.`);
  if (field.unit === 'chance') {
    const asPercent = value > 1 && value <= 100 ? ` For ${value}%, write ${value / 100}.` : '';
    return finding(`${name} is a chance from 0 to 1, and cannot be ${value}.${asPercent}`);
  }
  if (issue.code === 'too_big')
    return finding(`${name} must be at most ${issue.maximum}, not ${value}.`, field.integer);
  const bound = field.above === undefined ? `${field.min} or more` : `above ${field.above}`;
  return finding(`${name} must be ${bound}, not ${value}.`);
}

function wordIssue(root: Field, record: Json, issue: z.core.$ZodIssue, above: Path): Finding[] {
  const path = [...above, ...(issue.path as Path)];
  const value = valueAt(record, path);
  const field = fieldAt(root, record, path);
  if (issue.code === 'custom') {
    return [
      {
        code: issue.params?.code === 'over-limit' ? 'over-limit' : 'bad-value',
        path,
        message: issue.message,
      },
    ];
  }
  if (value === undefined) return [{ code: 'missing-field', path, message: `${nameAt(path)} is missing.` }];
  if (!field) return [{ code: 'bad-value', path, message: issue.message }];
  if (field.type === 'choice') return [choiceFinding(field, value, path)];
  if (!fits(field, value)) {
    const unquoted =
      typeof value === 'string' && field.type === 'number' && value.trim() !== '' ? Number(value) : NaN;
    const hint =
      field.type === 'reference' && field.declaredAt && Number.isInteger(value)
        ? ' For ids that are numbers, declare the reference with `"integer": true`.'
        : '';
    const message = `${nameAt(path)} must be ${expected(field)}, not ${shown(value)}.${hint}`;
    const removal: Finding['quickFixes'] =
      value === null && field.optional ? [{ type: 'remove' }] : undefined;
    return [
      {
        code: 'wrong-type',
        path,
        message,
        quickFixes: Number.isFinite(unquoted) ? [{ type: 'set', value: unquoted }] : removal,
      },
    ];
  }
  if (field.type === 'reference')
    return [
      { code: 'bad-value', path, message: `${nameAt(path)} must be a whole number, not ${shown(value)}.` },
    ];
  if (issue.code === 'invalid_union') {
    // The alternative that has the value's JSON type is the one that the author meant.
    const meant = issue.errors.find(
      (errors) => !errors.some((each) => each.code === 'invalid_type' && each.path.length === 0),
    );
    if (meant) return meant.flatMap((inner) => wordIssue(root, record, inner, path));
  }
  if (issue.code === 'unrecognized_keys' && field.type === 'group') {
    const keys = Object.keys(field.fields);
    return issue.keys.map((key): Finding => {
      const meant = nearest(key, keys);
      const message = `${quoted(key)} does not belong here. Use ${formatList(keys.map(quoted))}.${didYouMean(meant)}`;
      return {
        code: 'bad-value',
        path: [...path, key],
        atKey: true,
        message,
        quickFixes: meant ? [{ type: 'rename-key', key: meant }] : undefined,
      };
    });
  }
  if (field.type === 'id' && typeof value === 'string')
    return [{ code: 'bad-id', path, message: idFault(value) ?? issue.message }];
  return [rangeFinding(field, issue, value, path)];
}

/** For the window: a message that opens with its field's key opens with the field's label. */
function withLabel(root: Field, record: Json, finding: Finding): Finding {
  const { path, atKey } = finding;
  const [name, words] = [nameAt(path), wordsOf(finding)];
  if (atKey || path.length === 0 || !words.startsWith(name)) return finding;
  const label = stepLabel(root, record, path, (keyField, key) =>
    keyField.type === 'text' ? key : optionInWords(key),
  );
  return { ...finding, inWords: `“${withAbbreviations(label)}”${words.slice(name.length)}` };
}

/** Checks a value with its kind's zod schema, and says what is wrong in a designer's words. */
export function shapeFindings(kind: KindShape, record: Json): Finding[] {
  if (conforms(kind.schema, record)) return [];
  const { error } = kind.schema.safeParse(record);
  return (error?.issues ?? [])
    .flatMap((issue) => wordIssue(kind.field, record, issue, []))
    .map((finding) => withLabel(kind.field, record, finding));
}
