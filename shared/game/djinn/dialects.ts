/** Games write a lineage on both Djinn. A project stores it once, on the evolution. */
import { isObject, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Project } from '../../core/project/project';
import { quoted } from '../../base/wording';
import { replacing, type Converting, type Dialect } from '../../core/project/dialect';

const isId = (value: Json | undefined): value is string => typeof value === 'string' && value !== '';

function storedEvolution({ catalog }: Project, source: string, target: string): string | undefined {
  return catalog
    .usesOf(djinn.name, source)
    .map(({ entry }) => entry)
    .find(
      ({ kind, value }) =>
        kind.name === evolutions.name && value?.sourceDjinnId === source && value.targetDjinnId === target,
    )?.id;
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
  source: string,
  target: string,
  requirements: JsonObject,
  { project, add }: Converting,
): string {
  const id = storedEvolution(project, source, target) ?? `${source}-to-${target}`;
  const given = Object.entries(requirements).filter(([, value]) => value !== null);
  const fields = given.map(([key, value]): [string, Json] => [
    key === 'bondLevel' ? 'bondRequired' : key,
    value,
  ]);
  const names = { id, sourceDjinnId: source, targetDjinnId: target };
  add(evolutions.name, id, { ...names, ...Object.fromEntries(fields), ...names });
  return id;
}

const stored = (fields: string, id: string): string =>
  `${fields} stored on the evolution ${quoted(id)}. An export spells it out again.`;

export const djinnDialect: Dialect = {
  standsFor: { evolvesInto: 'lineage', evolvedFrom: 'lineage', evolutionRequirements: 'lineage' },
  convert(record, converting) {
    const { project, batch, say } = converting;
    const { evolvedFrom, evolvesInto, evolutionRequirements: requirements } = record;
    const id = record.id as string;
    let form = record;
    const next = nextForm(record, converting);
    if (next !== undefined && !Array.isArray(evolvesInto)) {
      const evolution = addEvolution(id, next, isObject(requirements) ? requirements : {}, converting);
      say(['evolvesInto'], stored('The next form and its requirements are', evolution));
      form = replacing(form, 'evolvesInto');
      if (isObject(requirements)) form = replacing(form, 'evolutionRequirements');
    }
    if (isId(evolvedFrom)) {
      const isAdded =
        nextForm(batch.get(evolvedFrom)?.value, converting) === id &&
        !Array.isArray(batch.get(evolvedFrom)?.value.evolvesInto);
      const known = storedEvolution(project, evolvedFrom, id);
      const evolution =
        known ?? (isAdded ? `${evolvedFrom}-to-${id}` : addEvolution(evolvedFrom, id, {}, converting));
      say(['evolvedFrom'], stored('The form before is', evolution));
      form = replacing(form, 'evolvedFrom');
    }
    return form;
  },
};

export const evolutionDialect: Dialect = {
  standsFor: { sourceTier: 'tiers', targetTier: 'tiers' },
  convert(record, { project: { catalog }, say }) {
    let evolution = record;
    for (const end of ['source', 'target']) {
      const [key, formId] = [`${end}Tier`, record[`${end}DjinnId`]];
      if (record[key] === undefined || !isId(formId) || !catalog.find(djinn.name, formId)) continue;
      say([key], `The tier is stored on ${quoted(formId)} alone. An export spells it out again.`);
      evolution = replacing(evolution, key);
    }
    // An export writes out the default, which is no change to a record that leaves it unsaid.
    const before = catalog.find(evolutions.name, record.id as string)?.value;
    const isDefault =
      before && before.requiresPlayerChoice === undefined && record.requiresPlayerChoice === true;
    return isDefault ? replacing(evolution, 'requiresPlayerChoice') : evolution;
  },
};
