import { brief, figureOf, ruleSource, sum, type Figure, type Row } from './figure';
import type { SoftCap } from './settings';

/** S5 */
export function softCapped(raw: number, { knee, cap }: Pick<SoftCap, 'knee' | 'cap'>): number {
  if (raw <= knee) return raw;
  const room = cap - knee;
  const over = raw - knee;
  // Rounding in the last bit could otherwise put the result above what went in.
  return Math.min(raw, cap, knee + (room * over) / (over + room));
}

export interface TypeTotal {
  type: string;
  raw: Figure;
  effective: Figure;
}

export interface Totals {
  raw: Figure;
  effective: Figure;
  byType: TypeTotal[];
}

function curveWorking(raw: number, { knee, cap }: SoftCap): string {
  const [room, over] = [brief(cap - knee), brief(raw - knee)];
  return `${brief(raw)} becomes ${brief(knee)} + ${room} × ${over} / (${over} + ${room})`;
}

function capped(raw: Figure, value: number, working: string): Figure {
  if (value === raw.value) return raw;
  const loss: Row = { label: 'Soft cap', amount: value - raw.value, working, source: ruleSource('softCap') };
  return { value, rows: [...raw.rows, loss] };
}

export function totalsOf(effects: readonly (Row & { type: string })[], softCap: SoftCap): Totals {
  const raw = figureOf([...effects]);
  const total = softCapped(raw.value, softCap);
  const byType = [...new Set(effects.map((effect) => effect.type))].map((type): TypeTotal => {
    const typeRaw = figureOf(effects.filter((effect) => effect.type === type));
    if (softCap.scope === 'perType') {
      const value = softCapped(typeRaw.value, softCap);
      return { type, raw: typeRaw, effective: capped(typeRaw, value, curveWorking(typeRaw.value, softCap)) };
    }
    const share = total === raw.value ? typeRaw.value : (typeRaw.value * total) / raw.value;
    const working = `${brief(typeRaw.value)} keeps its share, ${brief(total)} / ${brief(raw.value)}`;
    return { type, raw: typeRaw, effective: capped(typeRaw, share, working) };
  });
  if (softCap.scope === 'total')
    return { raw, byType, effective: capped(raw, total, curveWorking(raw.value, softCap)) };
  const bitten = byType.filter((each) => each.effective !== each.raw);
  const value = bitten.length > 0 ? sum(byType.map((each) => each.effective.value)) : raw.value;
  const working = bitten.map((each) => `${each.type}: ${curveWorking(each.raw.value, softCap)}`).join('; ');
  return { raw, byType, effective: capped(raw, Math.min(value, raw.value), working) };
}
