import { effectRow, meetsCondition, ofType, splitCondition, type AffixEffect } from './affixes';
import { monsterName, type Monster, type Placed, type Schematic, type Slot } from './dungeon';
import { brief, figureOf, signed, sum, type Figure, type Row } from './figure';
import type { TypeTotal } from './soft-cap';

export interface Run {
  schematic: Schematic;
  placed: readonly Placed[];
  effects: readonly AffixEffect[];
  byType: readonly TypeTotal[];
}

export function matchesTheme({ themed }: Slot, monster: Monster): boolean {
  return (
    themed !== undefined && monster[themed.type === 'monsterType' ? 'type' : themed.type] === themed.value
  );
}

function themeRows(run: Run, { slot, slotIndex, monster }: Placed, bonusType: string): Row[] {
  if (slot.themed?.bonusType !== bonusType || !matchesTheme(slot, monster)) return [];
  const source = { kind: 'schematics', id: run.schematic.id, path: ['slots', slotIndex, 'themed', 'bonus'] };
  return [{ label: `${slot.themed.value} slot`, amount: slot.themed.bonus, source }];
}

function synergyRows(run: Run, types: readonly string[]): Row[] {
  return run.byType.filter(({ type }) => types.includes(type)).flatMap(({ effective }) => effective.rows);
}

/** Applies percentages to a base that is already explained, keeping the factor at or above `floor`. */
function scaled(base: Figure, percentages: readonly Row[], floor: number): Figure {
  const factor = 1 + sum(percentages.map((row) => row.amount)) / 100;
  const rows = percentages.map((row) => ({
    ...row,
    amount: (base.value * row.amount) / 100,
    working: `${signed(row.amount)}% of ${brief(base.value)}`,
  }));
  const value = base.value * Math.max(floor, factor);
  const limit =
    factor < floor ? [{ label: `Never below ${floor * 100}%`, amount: value - base.value * factor }] : [];
  return { value, rows: [...base.rows, ...rows, ...limit] };
}

/** S7: one row for each filled slot. */
export function slotPower(run: Run, placed: Placed): Row {
  const { monster, slot } = placed;
  const boosts = ofType(run.effects, 'monsterPower').filter((effect) =>
    meetsCondition(monster, effect.condition),
  );
  const bonuses = [...themeRows(run, placed, 'power'), ...boosts.map(effectRow)];
  const working = bonuses.map((row) => `${signed(row.amount)}% ${row.label}`).join(', ');
  return {
    label: `${monsterName(monster)} in ${slot.id}`,
    amount: monster.basePower * (1 + sum(bonuses.map((row) => row.amount)) / 100),
    working: working === '' ? undefined : `${brief(monster.basePower)}, ${working}`,
    source: { kind: 'monsters', id: monster.id, path: ['basePower'] },
  };
}

export function power(run: Run): Figure {
  const slots = figureOf(run.placed.map((placed) => slotPower(run, placed)));
  return scaled(slots, [...synergyRows(run, ['power']), ...ofType(run.effects, 'power').map(effectRow)], 0);
}

export function duration(run: Run, heroTags: readonly string[]): Figure {
  const { id, baseDuration } = run.schematic;
  const base = figureOf([
    {
      label: 'Base duration',
      amount: baseDuration,
      source: { kind: 'schematics', id, path: ['baseDuration'] },
    },
  ]);
  const heroes = ofType(run.effects, 'heroEfficiency')
    .filter((effect) => heroTags.includes(splitCondition(effect.condition ?? '')[1]))
    .map((effect) => ({ ...effectRow(effect), amount: -effect.value }));
  return scaled(base, [...ofType(run.effects, 'duration').map(effectRow), ...heroes], 0.1);
}

export function bonus(run: Run, figure: 'loot' | 'xp', synergyTypes: readonly string[]): Figure {
  const others = figureOf([
    ...ofType(run.effects, figure).map(effectRow),
    ...run.placed.flatMap((placed) => themeRows(run, placed, figure)),
  ]);
  const synergies = run.byType.filter(({ type }) => synergyTypes.includes(type));
  return {
    value: sum(synergies.map(({ effective }) => effective.value)) + others.value,
    rows: [...synergyRows(run, synergyTypes), ...others.rows],
  };
}
