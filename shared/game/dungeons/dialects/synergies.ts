import { isObject, getOwn, valueAt, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { folded } from '../../../tools/table/headers';
import { pluralize, formatList, quoted } from '../../../base/wording';
import { replacing, type Converting, type Dialect } from '../../../core/project/dialect';

const LISTS = { type: 'monsterTypes', family: 'families', element: 'elements', biome: 'biomes' } as const;

/** Gives nothing for a pattern that is unknown or lacks its values. `used` gains the keys that count. */
function clausesOf(requirement: JsonObject, used: Set<string>): JsonObject[] | undefined {
  const take = (key: string): Json | undefined => (used.add(key), getOwn(requirement, key) ?? undefined);
  const list = (key: string): Json[] => [take(key) ?? []].flat();
  const min = (otherwise: number): Json => take('minCount') ?? otherwise;
  const matching = (
    test: string,
    least: number,
    ...axes: (keyof typeof LISTS)[]
  ): JsonObject[] | undefined => {
    const where = axes
      .map((axis) => [axis, list(LISTS[axis])] as const)
      .filter(([, values]) => values.length > 0);
    return where.length > 0 ? [{ test, where: Object.fromEntries(where), min: min(least) }] : undefined;
  };
  const comparing = (test: string, axis: string, least: number): JsonObject[] => [
    { test, axis, min: min(least) },
  ];
  const pattern = take('pattern');
  switch (typeof pattern === 'string' && folded(pattern)) {
    case 'typethreshold':
      return matching('count', 3, 'type');
    case 'familythreshold':
      return matching('count', 3, 'family');
    case 'elementmatching':
      return comparing('shared', 'element', 3);
    case 'biomeharmony':
      return matching('all', 1, 'biome') ?? comparing('uniform', 'biome', 1);
    case 'allsametype':
      return matching('all', 1, 'type') ?? comparing('uniform', 'type', 1);
    case 'elementcombo':
    case 'opposites': {
      const clauses = list('requiredElements').map((each) => ({
        test: 'count',
        where: { element: [each] },
        min: 1,
      }));
      return clauses.length > 0 ? clauses : undefined;
    }
    case 'typeelement':
      return matching('count', 1, 'type', 'element');
    case 'fulldiversity':
      return comparing('distinct', 'type', 3);
    default:
      return undefined;
  }
}

function withTrigger(record: JsonObject, { say }: Converting): JsonObject {
  const { requirement } = record;
  if (!isObject(requirement) || (Array.isArray(record.trigger) && record.trigger.length > 0)) return record;
  const used = new Set<string>();
  const trigger = clausesOf(requirement, used);
  const pattern = quoted(JSON.stringify(requirement.pattern ?? '').replaceAll('"', ''));
  if (!trigger) {
    say(
      ['requirement'],
      `The pattern ${pattern} is unknown or lacks its values. It is kept as it is, and the trigger is yours to write.`,
    );
    return record;
  }
  const unused = Object.entries(requirement).filter(([key]) => !used.has(key));
  const shown = unused.map(([key, value]) => quoted(`${key}: ${JSON.stringify(value)}`));
  const dropped =
    shown.length > 0 ? ` The pattern has no use for ${formatList(shown)}, which is dropped.` : '';
  say(
    ['trigger'],
    `The \`requirement\` pattern ${pattern} becomes ${pluralize(trigger.length, 'clause')} in \`trigger\`.${dropped}`,
    'reshapes',
  );
  return replacing(record, 'requirement', { trigger });
}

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

export const synergyDialect: Dialect = {
  standsFor: { requirement: 'trigger', hint: 'hints' },
  convert: (record, converting) => withHints(withTrigger(record, converting), converting),
};
