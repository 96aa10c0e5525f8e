import { isObject, sameJson, valueAt, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { alignLoosely } from '../../../base/json/align-loosely';
import { memoizeWeak } from '../../../base/memoize-weak';
import { folded } from '../../../base/wording';
import {
  CannotHold,
  combined,
  replacing,
  withFields,
  type Converting,
  type Dialect,
  type Reverting,
  type TwoWayConversion,
} from '../../../core/project/dialect';
import { requirementConversion } from './requirements';

function withHints(record: JsonObject, { project, say }: Converting): JsonObject {
  const { hint: text } = record;
  const stored = project.catalog.find(synergies.name, record.id as string)?.value?.hints;
  const hints = record.hints ?? stored ?? [];
  if (typeof text !== 'string' || !Array.isArray(hints)) return record;
  say(['hints'], '`hint` becomes a `flavor` hint in `hints`.', 'reshapes');
  if (text === '' || hints.some((each) => valueAt(each, ['text']) === text))
    return replacing(record, 'hint', { hints });
  // Hints written in the editor stay. A lone flavor hint is the one that an earlier import made.
  const flavors = record.hints ? [] : hints.filter((each) => valueAt(each, ['channel']) === 'flavor');
  const [earlier] = flavors.length === 1 ? flavors : [];
  return replacing(record, 'hint', {
    hints: isObject(earlier)
      ? hints.with(hints.indexOf(earlier), { ...earlier, text })
      : [...hints, { channel: 'flavor', text }],
  });
}

const hasHint = (raw: JsonObject): boolean => typeof raw.hint === 'string' && Array.isArray(raw.hints ?? []);
const textOf = (hint: Json | undefined): Json | undefined => valueAt(hint, ['text']);

const habitsOf = memoizeWeak((siblings: readonly JsonObject[]) => ({
  writesHint: siblings.some(hasHint),
  writesList: siblings.some(({ hints }) => Array.isArray(hints)),
}));

/** Whether a hint is a flavor text and nothing more, which is all that `hint` can say. */
const isPlain = (hint: Json | undefined): boolean =>
  isObject(hint) &&
  Object.keys(hint).length === 2 &&
  typeof hint.channel === 'string' &&
  folded(hint.channel) === 'flavor' &&
  typeof hint.text === 'string' &&
  hint.text !== '';

function withHint(record: JsonObject, { was, siblings }: Reverting): JsonObject {
  const { hints } = record;
  const raw = was?.raw ?? {};
  const { writesHint, writesList } = habitsOf(siblings);
  const as = (fields: Partial<JsonObject>): JsonObject =>
    withFields(replacing(record, 'hints', { hint: null, hints: null }), { hints: undefined, ...fields });
  if (was && sameJson(hints, was.converted.hints))
    return hasHint(raw) ? as({ hint: raw.hint, hints: raw.hints }) : record;
  if (!Array.isArray(hints) || record.hint !== undefined) return record;
  if (!hasHint(raw) && (!writesHint || Array.isArray(raw.hints))) return record;

  const listed = Array.isArray(raw.hints) ? raw.hints : undefined;
  const repeated = listed?.findIndex((each) => textOf(each) === raw.hint) ?? -1;
  if (listed && repeated >= 0) {
    const text = textOf(hints[alignLoosely(listed, hints).indexOf(repeated)]);
    return as({ hint: typeof text === 'string' ? text : undefined, hints });
  }
  if (listed && raw.hint === '') return as({ hint: '', hints });
  const [last, others] = [hints.at(-1), hints.slice(0, -1)];
  if (!last && !listed) return as({ hint: '', hints: raw.hints });
  if (isPlain(last) && others.every((each) => textOf(each) !== textOf(last))) {
    if (!listed && others.length === 0) return as({ hint: textOf(last), hints: raw.hints });
    if (writesList) return as({ hint: textOf(last), hints: others });
  }
  if (writesList) return record;
  throw new CannotHold(
    ['hints', isPlain(hints[0]) ? 1 : 0],
    'The game keeps one hint for a synergy: a text on the Flavor channel, with no monster or speaker.',
  );
}

const hintConversion: TwoWayConversion = {
  convert: withHints,
  revert: withHint,
  rawPath: (path, raw) =>
    path[0] === 'hints' && hasHint(raw) && valueAt(raw, path.slice(0, 2)) === undefined ? ['hint'] : path,
};

export const synergyDialect: Dialect = {
  standsFor: { requirement: 'trigger', hint: 'hints' },
  ...combined(requirementConversion, hintConversion),
};
