import type { Highs } from 'highs';
import { Program } from '../shared/game/dungeons/solver/program';

type HighsModel = ReturnType<Highs['createModel']>;

/** The real HiGHS, with a chance to look at or alter each model just before it runs. */
export function beforeEachRun(highs: Highs, visit: (model: HighsModel) => void): Highs {
  const createModel = (): HighsModel => {
    const model = highs.createModel();
    const run = model.run.bind(model);
    model.run = (...given) => {
      visit(model);
      return run(...given);
    };
    return model;
  };
  return Object.create(highs, { createModel: { value: createModel } }) as Highs;
}

/** A search takes a seed other than 0 only after its proof was withdrawn. */
export const isRepeat = (model: HighsModel): boolean => model.options.get('random_seed') !== 0;

/** Makes our own branching give up at once, so that HiGHS gets every search. Returns what puts it back. */
export function leaveToHighs(): () => void {
  const original = Object.getOwnPropertyDescriptors(Program.prototype);
  Program.prototype.branch = () => ({ finished: false, bound: Infinity });
  return () => void Object.defineProperties(Program.prototype, original);
}
