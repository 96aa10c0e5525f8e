import { getOwn, type Path } from '../../../../schemas/base/json-value';
import { genusLoci } from '../../../../schemas/kinds/genus-loci';
import { items } from '../../../../schemas/kinds/items';
import { questNodes } from '../../../../schemas/kinds/quest-nodes';
import { droppersOf, lockedBehind } from '../key-locks';
import { validFields, type Entry } from '../../../core/project/entry';
import { isExternal } from '../../../core/project/settings';
import { bossRewards, grown } from '../../../rules';
import { formatList, nearest, quoted } from '../../../base/wording';
import type { CheckContext } from '../../../core/project/check-context';
import { worded } from '../../../tools/words/problem-words';

function checkNode(entry: Entry, context: CheckContext): void {
  const boss = validFields(entry, genusLoci, 'id', 'nodeId');
  const node = boss && validFields(context.find(questNodes, boss.nodeId), questNodes, 'genusLociId');
  if (!node || node.genusLociId === boss.id) return;
  const other = node.genusLociId;
  if (
    other !== undefined &&
    !context.catalog.has(genusLoci.name, other) &&
    !isExternal(context.settings, genusLoci.name, other)
  )
    return;
  const words = worded(context, ({ record, either }) => {
    const names = other === undefined ? 'names no boss' : `names the boss ${record(genusLoci, other)}`;
    return `The node ${record(questNodes, node.id)} ${names}. ${either('It must name', 'Its `genusLociId` must be')} ${record(genusLoci, boss.id)}.`;
  });
  context.report(entry, { code: 'node-mismatch', path: ['nodeId'], ...words });
}

/** An unreadable file or a misspelt reference may be the drop, and is a problem already. */
function mayDropUnseen(keyId: string, context: CheckContext): boolean {
  return [...context.catalog.entries()].some((entry) => {
    if (!entry.value) return entry.draft.text.includes(keyId) || entry.kind.name === questNodes.name;
    return entry.references.some(
      ({ of, name, path }) =>
        of === items.name &&
        path.at(-1) === 'itemId' &&
        !context.catalog.has(of, name) &&
        nearest(name, [keyId]),
    );
  });
}

function checkKey(entry: Entry, context: CheckContext): void {
  const keyId = validFields(entry, genusLoci, 'keyItemId')?.keyItemId;
  const key = keyId === undefined ? undefined : validFields(context.find(items, keyId), items, 'type');
  if (!key) return;
  if (key.type !== 'key') {
    const has = key.type === undefined ? 'no type' : `the type ${quoted(key.type)}`;
    const words = worded(
      context,
      ({ record }) =>
        `The item ${record(items, key.id)} has ${has}. A boss's key must have the type \`key\`.`,
    );
    context.report(entry, { code: 'key-type', path: ['keyItemId'], ...words });
    return;
  }
  if (context.settings.external.has(questNodes.name)) return;
  const droppers = droppersOf(key.id, context.catalog);
  if (lockedBehind(key.id, context.catalog).length < droppers.length || mayDropUnseen(key.id, context))
    return;
  const words = worded(context, ({ record }) => {
    const places = droppers.slice(0, 3).map(({ kind, id }) => record(kind, id));
    return droppers.length === 0
      ? `Nothing drops the key ${record(items, key.id)}. Add it to the item drops of a quest node.`
      : `Nothing drops the key ${record(items, key.id)} for a player who lacks it: it takes that key to get to ${formatList(places)}. Add it to the item drops of an earlier quest node.`;
  });
  context.report(entry, { code: 'key-never-drops', path: ['keyItemId'], ...words });
}

function checkAbilities(entry: Entry, context: CheckContext): void {
  const boss = validFields(entry, genusLoci, 'maxPowerLevel', 'abilities.*.unlocksAt');
  boss?.abilities.forEach(({ unlocksAt }, at) => {
    if (unlocksAt <= boss.maxPowerLevel) return;
    const message = `This ability unlocks at level ${unlocksAt}, but the highest level is ${boss.maxPowerLevel}.`;
    context.report(entry, { code: 'ability-never-unlocks', path: ['abilities', at, 'unlocksAt'], message });
  });
}

function checkGrowth(entry: Entry, context: CheckContext): void {
  const highest = validFields(entry, genusLoci, 'maxPowerLevel')?.maxPowerLevel;
  if (highest === undefined) return;
  const check = (name: string, at: (level: number) => number, basePath: Path, growthPath: Path): void => {
    // Written so that NaN fails too: a base of 0 times a factor that has become infinite.
    const outgrown = (level: number): boolean => !(Math.abs(at(level)) <= Number.MAX_SAFE_INTEGER);
    if (!outgrown(1) && !outgrown(highest)) return;
    let level = 1;
    while (!outgrown(level)) level++;
    const message = Number.isNaN(at(level))
      ? `At level ${level}, ${name} is not a number, because its scaling has grown without bound. Lower the scaling, or the highest level.`
      : `At level ${level}, ${name} outgrows the largest whole number that a game holds exactly. Lower it, or the highest level.`;
    context.report(entry, { code: 'stat-overflow', path: level === 1 ? basePath : growthPath, message });
  };
  const stats = validFields(entry, genusLoci, 'baseStats', 'statScaling');
  for (const [stat, base] of Object.entries(stats?.baseStats ?? {})) {
    const scaling = getOwn(stats?.statScaling, stat) ?? 1;
    check(quoted(stat), (level) => grown(base, scaling, level), ['baseStats', stat], ['statScaling', stat]);
  }
  const power = validFields(entry, genusLoci, 'recommendedPower')?.recommendedPower;
  if (power) {
    const at = (level: number): number => grown(power.base, power.scaling, level);
    check('the recommended power', at, ['recommendedPower', 'base'], ['recommendedPower', 'scaling']);
  }
  const rewards = validFields(entry, genusLoci, 'currencyRewards');
  if (!rewards) return;
  for (const name of Object.keys(bossRewards(rewards, 1))) {
    const at = (level: number): number => bossRewards(rewards, level)[name]?.value ?? 0;
    check(quoted(name), at, ['currencyRewards', 'base', name], ['currencyRewards', 'perLevel', name]);
  }
}

export function checkBoss(entry: Entry, context: CheckContext): void {
  checkNode(entry, context);
  checkKey(entry, context);
  checkAbilities(entry, context);
  checkGrowth(entry, context);
}
