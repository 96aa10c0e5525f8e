/** Games name a pattern in `requirement`, where a project has clauses in `trigger`. */
import {
  isObject,
  getOwn,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
} from '../../../../schemas/base/json-value';
import { speltLike } from '../../../base/letter-case';
import { memoizeWeak } from '../../../base/memoize-weak';
import { folded, formatList, pluralize, quoted } from '../../../base/wording';
import {
  CannotHold,
  replacing,
  withFields,
  type Converting,
  type Reverting,
  type TwoWayConversion,
} from '../../../core/project/dialect';

const LISTS = { type: 'monsterTypes', family: 'families', element: 'elements', biome: 'biomes' } as const;
const EACH = 'requiredElements';

interface PatternShape {
  name: string;
  /** The test of a clause over the lists of these axes. */
  matching?: [test: string, ...axes: (keyof typeof LISTS)[]];
  /** The clause where there are no such lists. */
  comparing?: { test: string; axis: string };
  /** What applies without `minCount`. A pattern without this is a count of 1 for each required element. */
  min?: number;
}

/** Where several fit some clauses, the first is written. */
const PATTERNS: readonly PatternShape[] = [
  { name: 'type_threshold', matching: ['count', 'type'], min: 3 },
  { name: 'family_threshold', matching: ['count', 'family'], min: 3 },
  { name: 'element_matching', comparing: { test: 'shared', axis: 'element' }, min: 3 },
  {
    name: 'biome_harmony',
    matching: ['all', 'biome'],
    comparing: { test: 'uniform', axis: 'biome' },
    min: 1,
  },
  { name: 'all_same_type', matching: ['all', 'type'], comparing: { test: 'uniform', axis: 'type' }, min: 1 },
  { name: 'element_combo' },
  { name: 'opposites' },
  { name: 'type_element', matching: ['count', 'type', 'element'], min: 1 },
  { name: 'full_diversity', comparing: { test: 'distinct', axis: 'type' }, min: 3 },
];

const axesOf = ({ matching }: PatternShape): (keyof typeof LISTS)[] =>
  (matching?.slice(1) ?? []) as (keyof typeof LISTS)[];

const keysOf = (shape: PatternShape): string[] =>
  shape.min === undefined ? [EACH] : [...axesOf(shape).map((axis) => LISTS[axis]), 'minCount'];

const shapeOf = ({ pattern }: JsonObject): PatternShape | undefined =>
  PATTERNS.find(({ name }) => typeof pattern === 'string' && folded(name) === folded(pattern));

const listIn = (requirement: JsonObject, key: string): Json[] => [getOwn(requirement, key) ?? []].flat();
const hasClauses = ({ trigger }: JsonObject): boolean => Array.isArray(trigger) && trigger.length > 0;

/** Gives nothing for a pattern that is unknown or lacks its values. */
function clausesOf(requirement: JsonObject): JsonObject[] | undefined {
  const shape = shapeOf(requirement);
  if (!shape) return undefined;
  if (shape.min === undefined) {
    const clauses = listIn(requirement, EACH).map((each) => ({
      test: 'count',
      where: { element: [each] },
      min: 1,
    }));
    return clauses.length > 0 ? clauses : undefined;
  }
  const min = requirement.minCount ?? shape.min;
  const where = axesOf(shape)
    .map((axis) => [axis, listIn(requirement, LISTS[axis])] as const)
    .filter(([, values]) => values.length > 0);
  if (shape.matching && where.length > 0)
    return [{ test: shape.matching[0], where: Object.fromEntries(where), min }];
  return shape.comparing && [{ ...shape.comparing, min }];
}

/** The requirement that a pattern would need for some clauses, as near to the old one as it can be. */
function requirementFor(
  shape: PatternShape,
  pattern: Json,
  clauses: readonly Json[],
  old: JsonObject,
): JsonObject {
  const list = (key: string, values: Json | undefined): [string, Json | undefined] => {
    const before = getOwn(old, key);
    if (sameJson(listIn(old, key), values ?? [])) return [key, before];
    const isBare = typeof before === 'string' && Array.isArray(values) && values.length === 1;
    return [key, isBare ? values[0] : values];
  };
  const oldShape = shapeOf(old);
  const spent = (oldShape ? keysOf(oldShape) : []).map((key) => [key, undefined]);
  const min = valueAt(clauses[0], ['min']);
  const isUnsaid = oldShape === shape && (old.minCount ?? null) === null && Number(min) === shape.min;
  const fields =
    shape.min === undefined
      ? [
          list(
            EACH,
            clauses.map((clause) => valueAt(clause, ['where', 'element', 0]) ?? null),
          ),
        ]
      : [
          ...axesOf(shape).map((axis) => list(LISTS[axis], valueAt(clauses[0], ['where', axis]))),
          ['minCount', isUnsaid ? old.minCount : min],
        ];
  return withFields(old, { pattern, ...Object.fromEntries([...spent, ...fields]) });
}

function withTrigger(record: JsonObject, { say }: Converting): JsonObject {
  const { requirement } = record;
  if (!isObject(requirement) || hasClauses(record)) return record;
  const trigger = clausesOf(requirement);
  const pattern = quoted(JSON.stringify(requirement.pattern ?? '').replaceAll('"', ''));
  if (!trigger) {
    say(
      ['requirement'],
      `The pattern ${pattern} is unknown or lacks its values. It is kept as it is, and the trigger is yours to write.`,
    );
    return record;
  }
  const used = new Set(['pattern', ...keysOf(shapeOf(requirement) as PatternShape)]);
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

/** The requirement that stands for a raw record's trigger. */
const requirementOf = (raw: JsonObject | undefined): JsonObject | undefined =>
  raw && isObject(raw.requirement) && !hasClauses(raw) && clausesOf(raw.requirement)
    ? raw.requirement
    : undefined;

const patternNames = memoizeWeak((siblings: readonly JsonObject[]): string[] => [
  ...new Set(siblings.flatMap((raw) => (requirementOf(raw)?.pattern as string | undefined) ?? [])),
]);

/** Clauses without their source's spelling, such as `COUNT` or a number as text, which is no difference between them. */
const plainly = (clauses: readonly Json[] = []): Json[] =>
  clauses.map((clause) => {
    if (!isObject(clause)) return clause;
    const { test, axis, min } = clause;
    return withFields(clause, {
      test: typeof test === 'string' ? folded(test) : test,
      axis: typeof axis === 'string' ? folded(axis) : axis,
      min: typeof min === 'string' && String(Number(min)) === min ? Number(min) : min,
    });
  });

function withRequirement(record: JsonObject, { was, siblings }: Reverting): JsonObject {
  const old = requirementOf(was?.raw);
  const names = patternNames(siblings);
  const isUnchanged = was !== undefined && sameJson(record.trigger, was.converted.trigger);
  if (!old && (isUnchanged || names.length === 0 || (was && hasClauses(was.raw)))) return record;
  if (record.requirement !== undefined) {
    if (!hasClauses(record)) return record;
    throw new CannotHold(
      ['trigger'],
      'The game reads `requirement`, and would ignore these clauses. Remove `requirement`, and they are written in its place.',
    );
  }
  const clauses = Array.isArray(record.trigger) ? record.trigger : [];
  const kept = old && shapeOf(old);
  const requirement = (kept ? [kept, ...PATTERNS] : PATTERNS)
    .map((shape) =>
      requirementFor(
        shape,
        shape === kept ? (old?.pattern ?? '') : speltLike(shape.name, names),
        clauses,
        old ?? {},
      ),
    )
    .find((each) => clauses.length > 0 && sameJson(plainly(clausesOf(each)), plainly(clauses)));
  if (requirement)
    return withFields(replacing(record, 'trigger', { requirement }), { trigger: was?.raw.trigger });
  if (clauses.length === 1)
    throw new CannotHold(
      ['trigger', 0],
      'The game has no pattern for this clause. It can count types, families, elements or types with elements; ask for a shared element; ask for one type or biome in every slot; or ask that no type repeats.',
    );
  throw new CannotHold(
    ['trigger'],
    clauses.length === 0
      ? 'The game needs a pattern for every synergy. Add a clause.'
      : 'The game has one pattern for a synergy. Several clauses fit only where each asks for at least 1 monster of one element.',
  );
}

export const requirementConversion: TwoWayConversion = {
  convert: withTrigger,
  revert: withRequirement,
  rawPath(path, raw) {
    const requirement = path[0] === 'trigger' && requirementOf(raw);
    if (!requirement) return path;
    const [, clause, key, axis, ...rest] = path;
    if (clause === undefined) return ['requirement'];
    if (shapeOf(requirement)?.min === undefined) return ['requirement', EACH, clause];
    if (key === 'where') return ['requirement', getOwn(LISTS, String(axis)) ?? '', ...rest];
    return key === undefined ? ['requirement'] : ['requirement', key === 'min' ? 'minCount' : 'pattern'];
  },
};
