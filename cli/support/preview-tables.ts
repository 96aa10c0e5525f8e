import { figuresIn } from '../../shared/core/figures/evaluate';
import { levelFigures } from '../../shared/game/bosses/figures';
import { evolutionTimings } from '../../shared/game/djinn/figures';
import { buildTotals } from '../../shared/game/dungeons/figures';
import { headingOf } from '../../shared/core/figures/names';
import type { BondReport } from '../../shared/game/settings/reports';
import { brief, type BossLevel, type BuildResult } from '../../shared/rules';
import { printLine, printTable } from './output';
import type { SourceReport } from '../../shared/game/drops/sources';
import { YIELD_CAVEAT } from '../../shared/game/dungeons/hourly';

export function printBuild(result: BuildResult): void {
  printLine(
    result.legal ? 'Legal build.' : `Not legal: ${result.faults.map(({ reason }) => reason).join('; ')}.`,
  );
  printLine();
  printTable(
    ['Active synergy', 'Base', 'Multiplier', 'Amplified'],
    result.active.map((each) => [each.name, each.base, each.multiplier, each.amplified]),
  );
  printLine();
  printTable(
    ['Inactive synergy', 'Why'],
    result.inactive.toSorted((a, b) => a.shortBy - b.shortBy).map(({ name, reason }) => [name, reason]),
  );
  printLine();
  printTable(
    ['Figure', 'Value'],
    buildTotals.map((total) => [headingOf(total), result[total.name].value]),
  );
  for (const { label, target } of result.guaranteedDrops) printLine(`Guaranteed drop: ${target ?? label}`);
  for (const { label, type } of result.notSimulated) printLine(`Not simulated: ${label} (${type})`);
}

export function printYield({ rewards, items }: Record<'rewards' | 'items', Record<string, number>>): void {
  printLine();
  printTable(['An hour', 'Amount'], [...Object.entries(rewards), ...Object.entries(items)]);
  printLine(YIELD_CAVEAT);
}

export function printSources(sources: readonly SourceReport[]): void {
  if (sources.length === 0) return printLine('Nothing drops this.');
  printTable(
    ['Source', 'Chance', 'A clear', 'Clears', 'For 90%'],
    sources.map(({ kind, id, chance, perClear, clearsPerDrop, clearsFor90 }) => [
      `${kind}/${id}`,
      ...[chance, perClear, clearsPerDrop, clearsFor90].map((value) => (value === null ? '-' : brief(value))),
    ]),
  );
}

export function printBoss(levels: readonly BossLevel[]): void {
  const columns = levels[0] ? figuresIn(levelFigures, levels[0]) : [];
  printTable(
    ['Level', ...columns.map(({ definition, item }) => item ?? headingOf(definition)), 'New abilities'],
    levels.map((each, at) => [
      each.level,
      ...columns.map(({ definition, item = '' }) => Number(definition.value(each, item)?.value)),
      each.abilities.filter((id) => !levels[at - 1]?.abilities.includes(id)).join(', '),
    ]),
  );
}

export function printBond({ battles, evolutions }: BondReport): void {
  printTable(
    ['Battle', 'Form', 'Bond'],
    battles.map(({ battle, djinnId, bond }) => [battle, djinnId, bond]),
  );
  printLine();
  if (evolutions.length === 0) return printLine('This Djinn has no evolution.');
  printTable(
    ['Evolution', ...evolutionTimings.map(headingOf)],
    evolutions.map((each) => [
      each.id,
      ...evolutionTimings.map(({ name, absent = '' }) => each[name] ?? absent),
    ]),
  );
}
