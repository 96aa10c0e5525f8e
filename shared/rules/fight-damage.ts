import { named } from './figure';
import { compileFormula, type CompiledFormula, type Formula } from './formula';
import type { FormulaScope } from './formula-values';

export type DamageInputs = Readonly<Record<'atk' | 'def' | 'power', number>>;

/** A damage formula sees these three numbers, and no records. */
export function damageScope(inputs: DamageInputs): FormulaScope {
  const scope: FormulaScope = {
    name: (name) => named<number>(inputs, name) ?? null,
    all: () => [],
    spend: () => {},
    once: (_list, _name, make) => make(scope),
  };
  return scope;
}

const SLOT_BITS = 11;
/** Two hits with one hash would otherwise push each other out at every turn. */
const SLOTS_TRIED = 4;

/**
 * F5: the damage formula, with its latest results. Fights ask for the same few dozen hits over and over, so the
 * project's one evaluator is fast enough, and there is no second one to disagree with it.
 */
export class DamageTable {
  private readonly formula: CompiledFormula;
  /** Four numbers a slot: the inputs and their damage. An empty slot matches nothing, since ATK is at least 1. */
  private readonly slots = new Float64Array((4 << SLOT_BITS) + 4 * SLOTS_TRIED);

  constructor(tree: Formula) {
    this.formula = compileFormula(tree);
  }

  damage(atk: number, def: number, power: number): number {
    const { slots } = this;
    const hash = Math.imul(
      Math.imul(Math.imul(atk, 0x9e3779b1) ^ def, 0x85ebca6b) ^ (power * 1000),
      0xc2b2ae35,
    );
    let at = (hash >>> (32 - SLOT_BITS)) * 4;
    for (let tried = 1; slots[at] !== atk || slots[at + 1] !== def || slots[at + 2] !== power; tried++) {
      if (slots[at] === 0 || tried === SLOTS_TRIED) return this.fill(at, atk, def, power);
      at += 4;
    }
    return slots[at + 3] as number;
  }

  private fill(at: number, atk: number, def: number, power: number): number {
    const value = this.formula(damageScope({ atk, def, power }));
    this.slots.set([atk, def, power, typeof value === 'number' && value > 0 ? value : 0], at);
    return this.slots[at + 3] as number;
  }
}
