import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { referredId } from '../../../schemas/fields/references';
import { HEX_COLOUR } from '../../../schemas/fields/scalars';
import { walk } from '../../../schemas/fields/walk';
import { idFault } from '../../../schemas/base/ids';
import { getOwn, valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { termKey, vocabularyNoun } from '../../../schemas/base/vocabularies';
import type { Settings } from './settings';
import { splitCondition } from '../../rules';
import { didYouMean, formatList, nearest, quoted, slipsBetween } from '../../base/wording';
import { blankFinding, twinFinding, unusedFindings } from './advice';
import type { Finding } from '../problems/problem';
import { isNearTwin } from './spellings';
import { didYouMeanInWords, optionInWords } from '../labels/option-words';

/** A place where a record names something. `prefix` is what stands before the name, as in `element:Fire`. */
export interface Mention {
  /** A kind, or a vocabulary. */
  of: string;
  /** Every kind that a reference may name, where there are several. `of` is the first. */
  among?: readonly string[];
  name: string;
  path: Path;
  isKey: boolean;
  prefix: string;
}

export const kindsOfMention = ({ of, among }: Mention): readonly string[] => among ?? [of];

export function termMention(field: Field, value: Json, path: Path, isKey: boolean): Mention | undefined {
  if (typeof value !== 'string') return undefined;
  if (field.type === 'term') return { of: field.vocabulary, name: value, path, isKey, prefix: '' };
  if (field.type !== 'condition') return undefined;
  const [prefix, name] = splitCondition(value);
  const vocabulary = getOwn(field.prefixes, prefix);
  return vocabulary && name !== '' ? { of: vocabulary, name, path, isKey, prefix: `${prefix}:` } : undefined;
}

export function recordMention(field: Field, value: Json, path: Path, isKey: boolean): Mention | undefined {
  if (field.type === 'reference') {
    const name = referredId(field, value);
    if (name === undefined) return undefined;
    const mention: Mention = { of: field.kind, name, path, isKey, prefix: '' };
    if (field.kinds) mention.among = field.kinds;
    return mention;
  }
  if (typeof value !== 'string') return undefined;
  const [kind, name] = field.type === 'address' ? value.split(/\/(.*)/s) : [];
  return kind && name ? { of: kind, name, path, isKey, prefix: `${kind}/` } : undefined;
}

function vocabularyFinding({ of, name, path, prefix }: Mention, settings: Settings): Finding | undefined {
  const allowed = settings.vocabulary.get(of);
  if (!allowed || allowed.has(termKey(of, name))) return undefined;
  const noun = vocabularyNoun(of);
  if (name === '') return { code: 'not-in-vocabulary', path, message: `No ${noun} is chosen.` };
  const values = [...allowed.values()];
  const meant = nearest(name, values);
  const opening = `No ${noun} ${quoted(name)} in the project's vocabulary.`;
  const options = (show: (value: string) => string): string =>
    values.length > 0 && values.length <= 12 ? ` Use ${formatList(values.map(show))}.` : '';
  return {
    code: 'not-in-vocabulary',
    path,
    message: opening + (didYouMean(meant) || options(quoted)),
    inWords: opening + (didYouMeanInWords(name, meant) || options((value) => `“${optionInWords(value)}”`)),
    quickFixes: [
      ...(meant === undefined ? [] : [{ type: 'set', value: prefix + meant } as const]),
      { type: 'allow', vocabulary: of, value: name },
    ],
  };
}

function repeatFindings(keys: readonly string[], items: Json[], path: Path, label: string): Finding[] {
  return keys.flatMap((key) => {
    const seen = new Set<Json>();
    return items.flatMap((item, at): Finding[] => {
      const value = valueAt(item, [key]);
      if (typeof value !== 'string' && typeof value !== 'number') return [];
      const repeated = seen.has(value);
      seen.add(value);
      const message = `Another ${label.toLowerCase()} already has the ${key} ${quoted(value)}.`;
      return repeated ? [{ code: 'duplicate-item', path: [...path, at, key], message }] : [];
    });
  });
}

/** Games add fields all the time, so a near miss has to be close: `game` is not a misspelt `name`. */
function misspellingFinding(
  parent: FieldOf<'group'>,
  siblings: Json | undefined,
  path: Path,
): Finding | undefined {
  const key = String(path.at(-1));
  const isAbsent = (name: string): boolean => valueAt(siblings, [name]) === undefined;
  const meant = Object.keys(parent.fields).find((name) => {
    const length = Math.max(name.length, key.length);
    const allowed = isAbsent(name) ? (length >= 9 ? 2 : length >= 4 ? 1 : 0) : length >= 5 ? 1 : 0;
    return slipsBetween(key, name) <= allowed;
  });
  if (meant === undefined || parent.closed) return undefined;
  const message = `Unknown field ${quoted(key)}.${didYouMean(meant)}`;
  return {
    code: 'misspelt-field',
    path,
    atKey: true,
    message,
    quickFixes: isAbsent(meant) ? [{ type: 'rename-key', key: meant }] : undefined,
  };
}

/** Games spell colours in many ways, so only one that sets out as `#102030` does is held to that. */
function colourFinding(value: string, path: Path): Finding | undefined {
  if (!value.startsWith('#') || HEX_COLOUR.test(value)) return undefined;
  const message = `${quoted(value)} is not a colour. After \`#\` come 3, 4, 6 or 8 of 0 to 9 and a to f.`;
  return { code: 'bad-value', path, message };
}

const NAMES_NOTHING = new Set<Field['type']>(['number', 'boolean', 'choice']);

/** One pass over a record for what its descriptors say and zod cannot know. */
export function readFields(
  root: Field,
  record: Json,
  settings: Settings,
): { findings: Finding[]; references: Mention[]; terms: Mention[] } {
  const findings: Finding[] = [];
  const references: Mention[] = [];
  const terms: Mention[] = [];
  const add = (finding: Finding | undefined): void => void (finding && findings.push(finding));
  walk(root, record, {
    passesOver: NAMES_NOTHING,
    known(field, value, path, isKey) {
      switch (field.type) {
        case 'reference':
        case 'address': {
          const reference = recordMention(field, value, path, isKey);
          if (reference) references.push(reference);
          break;
        }
        case 'term':
        case 'condition': {
          const term = termMention(field, value, path, isKey);
          if (!term) break;
          const suggested = field.type === 'term' ? field.suggested : undefined;
          const meant = suggested?.includes(term.name)
            ? term.name
            : suggested?.find((each) => isNearTwin(term.name, each));
          add(vocabularyFinding(term, settings));
          if (term.name.trim() === '') add(blankFinding(field, path));
          else if (meant === undefined) terms.push(term);
          else if (meant !== term.name) add(twinFinding(term, meant, record));
          break;
        }
        case 'text': {
          const isExpected = field.playerFacing && !(field.long && field.optional);
          if (isExpected && (value as string).trim() === '') add(blankFinding(field, path));
          if (field.colour) add(colourFinding(value as string, path));
          break;
        }
        case 'group':
          if (field.unusedBy) findings.push(...unusedFindings(field, value, path));
          break;
        case 'id': {
          const fault = typeof value === 'string' && !field.wide && idFault(value);
          if (fault) add({ code: 'bad-id', path, message: fault });
          break;
        }
        case 'list':
          if (field.unique && Array.isArray(value))
            repeatFindings(field.unique, value, path, field.item.label).forEach(add);
          break;
        default:
      }
    },
    unknown: (parent, _value, path) =>
      add(misspellingFinding(parent, valueAt(record, path.slice(0, -1)), path)),
  });
  return { findings, references, terms };
}
