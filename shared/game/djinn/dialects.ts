import { getOwn, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { quoted } from '../../base/wording';
import { CannotHold, replacing, withFields, type Dialect, type Reverting } from '../../core/project/dialect';
import { evolutionIdOf, isId, lineageConversion } from './lineage';

export const djinnDialect: Dialect = {
  standsFor: { evolvesInto: 'lineage', evolvedFrom: 'lineage', evolutionRequirements: 'lineage' },
  ...lineageConversion,
  madeUpId: evolutionIdOf,
  concernedBy: ({ kind, was, now }) =>
    kind === evolutions.name
      ? [was, now].flatMap((each) => [each?.value.sourceDjinnId, each?.value.targetDjinnId]).filter(isId)
      : [],
};

/** The tier that the game repeats on one end of an evolution. It follows a change of that Djinn, or of its tier. */
function repeatedTier(
  evolution: JsonObject,
  end: string,
  { was, siblings, changes, find }: Reverting,
): Json | undefined {
  const [key, field] = [`${end}Tier`, `${end}DjinnId`];
  const formId = evolution[field];
  const old = (was?.raw ?? siblings.find((raw) => raw[key] !== undefined))?.[key];
  if (old === undefined || !isId(formId) || getOwn(was?.converted, key) !== undefined) return evolution[key];
  const change = changes.find(({ kind, now }) => kind === djinn.name && now?.id === formId);
  const isSameForm =
    was !== undefined && (was.converted[field] === formId || was.converted[field] === change?.was?.id);
  if (isSameForm && change?.was?.value.tier === change?.now?.value.tier) return old;
  const tier = find(djinn.name, formId)?.tier;
  if (tier === undefined)
    throw new CannotHold(
      [field],
      `The game repeats each Djinn's tier on the evolution, and that of ${quoted(formId)} is not known.`,
    );
  return typeof old === 'number' && Number.isFinite(Number(tier)) ? Number(tier) : tier;
}

export const evolutionDialect: Dialect = {
  standsFor: { sourceTier: 'tiers', targetTier: 'tiers' },
  convert(record, { project: { catalog }, linked, say }) {
    let evolution = record;
    for (const end of ['source', 'target']) {
      const [key, formId] = [`${end}Tier`, record[`${end}DjinnId`]];
      if (record[key] === undefined || !isId(formId) || !(linked || catalog.find(djinn.name, formId)))
        continue;
      say([key], `The tier is stored on ${quoted(formId)} alone. An export spells it out again.`);
      evolution = replacing(evolution, key);
    }
    // An export writes out the default, which is no change to a record that leaves it unsaid.
    const before = catalog.find(evolutions.name, record.id as string)?.value;
    const isDefault =
      before && before.requiresPlayerChoice === undefined && record.requiresPlayerChoice === true;
    return isDefault ? replacing(evolution, 'requiresPlayerChoice') : evolution;
  },
  revert: (record, reverting) =>
    withFields(record, {
      sourceTier: repeatedTier(record, 'source', reverting),
      targetTier: repeatedTier(record, 'target', reverting),
    }),
  concernedBy: ({ kind, was, now }, batch) =>
    kind === djinn.name && was && now && was.value.tier !== now.value.tier
      ? [...batch]
          .filter(([, { value }]) => [value.sourceDjinnId, value.targetDjinnId].includes(was.id))
          .map(([id]) => id)
      : [],
};
