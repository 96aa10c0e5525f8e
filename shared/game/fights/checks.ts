import { getOwn, valueAt, type Path } from '../../../schemas/base/json-value';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { parties } from '../../../schemas/kinds/parties';
import { parseFormula } from '../../base/parse-formula';
import { didYouMean, formatList, nearest, quoted } from '../../base/wording';
import type { CheckContext } from '../../core/project/check-context';
import { validFields, type Entry } from '../../core/project/entry';
import { unknownName } from '../../core/project/formula-checks';
import { namesIn } from '../../core/project/formula-names';
import { unknownDamageNames } from '../../rules/fight-coverage';
import { DAMAGE_NAMES, FIGHT_STATS } from '../../rules/fight-setup';
import { damageScope } from '../../rules/fight-damage';
import { compileFormula, type Formula } from '../../rules/formula';
import { formulasIn, memberStat, splitAddress, STAND_IN } from './formulas';

/** The tree of the formula at a path. One that does not parse is reported. */
function parsedAt(entry: Entry, context: CheckContext, path: Path): Formula | undefined {
  const text = valueAt(entry.value, path);
  if (typeof text !== 'string') return undefined;
  const { tree, fault } = parseFormula(text);
  const message = fault && `At character ${fault.at[0] + 1}: ${fault.message}`;
  if (message) context.report(entry, { code: 'bad-formula', path, message });
  return tree;
}

/** Tries a few unlike hits, since a formula may have no value for some on purpose. */
function givesNoNumber(tree: Formula): boolean {
  const hits = [10, 1000].flatMap((atk) => [1, 100].map((def) => ({ atk, def, power: 1 })));
  return hits.every((hit) => typeof compileFormula(tree)(damageScope(hit)) !== 'number');
}

export function checkCombat(entry: Entry, context: CheckContext): void {
  const path = ['combat', 'damage'];
  const tree = parsedAt(entry, context, path);
  const [name] = tree ? unknownDamageNames(tree) : [];
  if (tree && name === undefined && givesNoNumber(tree))
    context.report(entry, {
      code: 'bad-formula',
      path,
      message: 'This formula gives no number, so no hit would do damage.',
    });
  if (name === undefined) return;
  const known = formatList(DAMAGE_NAMES.map(quoted), 'and');
  const message = `A damage formula knows ${known}, and not ${quoted(name)}.${didYouMean(nearest(name, DAMAGE_NAMES))}`;
  context.report(entry, { code: 'unknown-name', path, message });
}

export function checkStandIn(entry: Entry, context: CheckContext): void {
  for (const formula of formulasIn(valueAt(entry.value, STAND_IN))) {
    const path = [...STAND_IN, ...formula.path];
    const tree = parsedAt(entry, context, path);
    const { registry } = context.settings;
    const uses = tree ? namesIn(registry, entry.kind.name, tree).uses : [];
    const message = uses.map((use) => unknownName(context.catalog, registry, use)).find(Boolean);
    if (message) context.report(entry, { code: 'unknown-name', path, message });
  }
}

function checkMember(entry: Entry, context: CheckContext, member: Path): void {
  const from = valueAt(entry.value, [...member, 'from']);
  const [kind, id] = splitAddress(typeof from === 'string' ? from : '');
  const hero = context.catalog.find(kind, id);
  if (typeof from === 'string' && (kind === '' || id === '')) {
    const message = 'Name one record by its kind and id, such as `heroes/ash`.';
    context.report(entry, { code: 'bad-value', path: [...member, 'from'], message });
  }
  const level = validFields(entry, parties, 'level')?.level ?? 1;
  for (const stat of FIGHT_STATS) {
    const path = [...member, 'stats', stat];
    // A `from` that names nothing has its own problem.
    if (!parsedAt(entry, context, path) || (from !== undefined && !hero)) continue;
    const text = valueAt(entry.value, path) as string;
    if (memberStat(context.catalog, entry, text, { level, hero }) !== undefined) continue;
    const known = hero
      ? `\`hero\`, which is ${quoted(`${kind}/${id}`)}`
      : ', once the member has a `from`, `hero`';
    const message = `This gives no number at level ${level}. It can use \`level\` and${hero ? ' ' : ''}${known}.`;
    context.report(entry, { code: 'fight-stat', path, message });
  }
}

export function checkParty(entry: Entry, context: CheckContext): void {
  const members = entry.value?.members;
  if (Array.isArray(members)) for (const at of members.keys()) checkMember(entry, context, ['members', at]);
}

export function lackingStats(baseStats: Readonly<Record<string, number>>): string[] {
  return FIGHT_STATS.filter((stat) => getOwn(baseStats, stat) === undefined);
}

/** A boss may have any stats, until the project has a party to fight it with. */
export function checkBossStats(context: CheckContext): void {
  if (!context.all(parties).some(({ kind }) => !kind.own)) return;
  for (const entry of context.all(genusLoci)) {
    const stats = validFields(entry, genusLoci, 'baseStats')?.baseStats;
    const lacking = stats ? lackingStats(stats) : [];
    const message = `To be fought, it needs ${formatList(lacking.map(quoted), 'and')} among its base stats.`;
    if (lacking.length > 0) context.report(entry, { code: 'fight-stat', path: ['baseStats'], message });
  }
}
