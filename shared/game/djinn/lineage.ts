/** Games write a lineage on both Djinn. A project stores it once, on the evolution. */
import {
  isObject,
  getOwn,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { memoizeWeak } from '../../base/memoize-weak';
import { quoted } from '../../base/wording';
import {
  CannotHold,
  replacing,
  withFields,
  type Converting,
  type Identified,
  type Reverting,
  type TwoWayConversion,
} from '../../core/project/dialect';

const LINEAGE = ['evolvedFrom', 'evolvesInto', 'evolutionRequirements'];

export const isId = (value: Json | undefined): value is string => typeof value === 'string' && value !== '';

export const evolutionIdOf = ({ sourceDjinnId, targetDjinnId }: JsonObject): string =>
  `${sourceDjinnId as string}-to-${targetDjinnId as string}`;

const fieldFor = (key: string): string => (key === 'bondLevel' ? 'bondRequired' : key);

/** The key of `evolutionRequirements` for an evolution's field. */
const keyFor = (field: string, requirements: JsonObject): string =>
  field === 'bondRequired' && requirements.bondRequired === undefined ? 'bondLevel' : field;

function storedEvolution(
  { project, linked }: Converting,
  source: string,
  target: string,
): string | undefined {
  const candidates =
    linked?.standalone(evolutions.name) ??
    project.catalog
      .usesOf(djinn.name, source)
      .map(({ entry }) => entry)
      .filter(({ kind }) => kind.name === evolutions.name);
  return candidates.find(({ value }) => value?.sourceDjinnId === source && value.targetDjinnId === target)
    ?.id;
}

const heirsIn = memoizeWeak(
  (batch: Converting['batch']): Map<Json | undefined, string> =>
    new Map(Array.from(batch, ([id, { value }]) => [value.evolvedFrom, id])),
);

/** The next form: the one that a Djinn names, or else the one that names it. */
function nextForm(form: JsonObject | undefined, { batch }: Converting): string | undefined {
  const heirs = heirsIn(batch);
  return form && (isId(form.evolvesInto) ? form.evolvesInto : heirs.get(form.id));
}

function addEvolution(
  [source, target]: [string, string],
  requirements: JsonObject,
  statedBy: 'evolvesInto' | 'evolvedFrom',
  converting: Converting,
): string {
  const ends = { sourceDjinnId: source, targetDjinnId: target };
  const id = storedEvolution(converting, source, target) ?? evolutionIdOf(ends);
  const given = Object.entries(requirements).filter(([, value]) => value !== null);
  const fields = given.map(([key, value]): [string, Json] => [fieldFor(key), value]);
  const names = { id, ...ends };
  const place = ([field, ...rest]: Path): Path =>
    typeof field !== 'string' || Object.hasOwn(names, field) || given.length === 0
      ? [statedBy]
      : ['evolutionRequirements', keyFor(field, requirements), ...rest];
  converting.add(evolutions.name, id, { ...names, ...Object.fromEntries(fields), ...names }, place);
  return id;
}

const stored = (fields: string, id: string): string =>
  `${fields} stored on the evolution ${quoted(id)}. An export spells it out again.`;

function withoutLineage(record: JsonObject, converting: Converting): JsonObject {
  const { batch, say } = converting;
  const { evolvedFrom, evolvesInto, evolutionRequirements: requirements } = record;
  const id = record.id as string;
  let form = record;
  const next = nextForm(record, converting);
  if (next !== undefined && !Array.isArray(evolvesInto)) {
    const evolution = addEvolution(
      [id, next],
      isObject(requirements) ? requirements : {},
      'evolvesInto',
      converting,
    );
    say(['evolvesInto'], stored('The next form and its requirements are', evolution));
    form = replacing(form, 'evolvesInto');
    if (isObject(requirements)) form = replacing(form, 'evolutionRequirements');
  }
  if (isId(evolvedFrom)) {
    const isAdded =
      nextForm(batch.get(evolvedFrom)?.value, converting) === id &&
      !Array.isArray(batch.get(evolvedFrom)?.value.evolvesInto);
    const known = storedEvolution(converting, evolvedFrom, id);
    // A linked evolution must know every form that states it, also where a table of evolutions has it too.
    const evolution =
      isAdded || (known !== undefined && !converting.linked)
        ? (known ?? evolutionIdOf({ sourceDjinnId: evolvedFrom, targetDjinnId: id }))
        : addEvolution([evolvedFrom, id], {}, 'evolvedFrom', converting);
    say(['evolvedFrom'], stored('The form before is', evolution));
    form = replacing(form, 'evolvedFrom');
  }
  // A `null` only keeps the place that a new evolution would take.
  const blanks = converting.linked ? LINEAGE.filter((key) => form[key] === null) : [];
  return blanks.reduce((value, key) => replacing(value, key), form);
}

const habitsOf = memoizeWeak((siblings: readonly JsonObject[]) => ({
  namesNext: siblings.some(({ evolvesInto }) => isId(evolvesInto)),
  namesPrevious: siblings.some(({ evolvedFrom }) => isId(evolvedFrom)),
  /** The lineage of a form that has none: `null` where the source writes that, and otherwise nothing. */
  blank: Object.fromEntries(
    LINEAGE.map((key) => [key, siblings.some((raw) => raw[key] === null) ? null : undefined]),
  ) as Partial<JsonObject>,
  requirements: siblings.map((raw) => raw.evolutionRequirements).find(isObject) ?? {},
}));

/** What an evolution asks for, in the game's terms. `old` is what the form had, and `was` the evolution that was. */
function requirementsFor(
  now: Identified,
  was: Identified | undefined,
  old: Json | undefined,
  reverting: Reverting,
): Json | undefined {
  const before = isObject(old) ? old : {};
  const model = isObject(old) ? old : habitsOf(reverting.siblings).requirements;
  const given = Object.entries(before).filter(([, value]) => value !== null);
  const raw = was && {
    ...was.value,
    ...Object.fromEntries(given.map(([key, value]) => [fieldFor(key), value])),
  };
  const {
    id: _,
    sourceDjinnId: _source,
    targetDjinnId: _target,
    ...fields
  } = reverting.written(evolutions.name, now, raw);
  const requirements = Object.fromEntries([
    ...Object.entries(before).filter(([, value]) => value === null),
    ...Object.entries(fields).map(([field, value]) => [keyFor(field, model), value]),
  ]);
  return Object.keys(requirements).length > 0 || isObject(old) ? requirements : old;
}

function withLineage(record: JsonObject, reverting: Reverting): JsonObject {
  const { id, was: read, has } = reverting;
  const { namesNext, namesPrevious, blank } = habitsOf(reverting.siblings);
  const raw = read?.raw ?? {};
  const taken = LINEAGE.filter(
    (key) => getOwn(read?.converted, key) === undefined && record[key] === undefined,
  );
  const lineage: Partial<JsonObject> = Object.fromEntries(
    taken.map((key) => [key, read ? raw[key] : blank[key]]),
  );
  const changes =
    namesNext || namesPrevious ? reverting.changes.filter(({ kind }) => kind === evolutions.name) : [];

  const left = changes.find(
    ({ was }) =>
      was &&
      was.value.sourceDjinnId === read?.id &&
      (isId(raw.evolvesInto) ? raw.evolvesInto === was.value.targetDjinnId : taken.includes('evolvesInto')),
  );
  const came = changes.find(
    ({ was }) => was && was.value.targetDjinnId === read?.id && was.value.sourceDjinnId === raw.evolvedFrom,
  );
  if (left)
    for (const key of ['evolvesInto', 'evolutionRequirements'])
      if (raw[key] !== undefined) lineage[key] = blank[key];
  if (came) lineage.evolvedFrom = blank.evolvedFrom;

  for (const change of changes) {
    const { was, now } = change;
    const [source, target] = [now?.value.sourceDjinnId, now?.value.targetDjinnId];
    if (!now || (source !== id && target !== id)) continue;
    // One that leads from a Djinn outside the game's files, with all that it asks for, stays a record of the project.
    const isHeld = was !== undefined && reverting.isHeld(evolutions.name, was.id);
    if (!isHeld && (!isId(source) || !has(source))) continue;
    const refusal = (field: string, reason: string): CannotHold =>
      new CannotHold([field], reason, { kind: evolutions.name, id: now.id });
    if (!isId(source) || !isId(target))
      throw refusal(
        isId(source) ? 'targetDjinnId' : 'sourceDjinnId',
        'The game writes an evolution on its two Djinn. Choose both.',
      );
    if (now.id !== evolutionIdOf(now.value) && !reverting.isRestated(evolutions.name))
      throw refusal(
        'id',
        `The game has no ids for evolutions, so this one goes by its two Djinn: ${quoted(evolutionIdOf(now.value))}.`,
      );

    // A form that left its side of an evolution unsaid goes on doing so.
    const stays = (end: string): boolean => isHeld && valueAt(was?.value, [end]) === read?.id;
    if (
      target === id &&
      !isId(lineage.evolvedFrom) &&
      (change === came || !namesNext || !has(source) || (namesPrevious && !stays('targetDjinnId')))
    )
      lineage.evolvedFrom = source;
    if (source !== id) continue;
    const old = change === left ? raw.evolutionRequirements : lineage.evolutionRequirements;
    const other = lineage.evolvesInto ?? record.evolvesInto;
    if (isId(other) || Array.isArray(other)) {
      const asksNothing = Object.keys(now.value).length === 3;
      if (asksNothing && namesPrevious && has(target)) continue;
      throw refusal(
        'sourceDjinnId',
        `The game keeps one next form with its requirements on a Djinn, and ${quoted(id)} already has one.`,
      );
    }
    const isUnsaid =
      change === left && !isId(raw.evolvesInto) && has(target) && was?.value.targetDjinnId === target;
    if (!isUnsaid && (namesNext || !has(target))) lineage.evolvesInto = target;
    lineage.evolutionRequirements = requirementsFor(now, change === left ? was : undefined, old, reverting);
  }
  return withFields(record, lineage);
}

export const lineageConversion: TwoWayConversion = { convert: withoutLineage, revert: withLineage };
