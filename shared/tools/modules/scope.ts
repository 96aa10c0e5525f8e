import type { Node } from '@babel/types';
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { Unreadable, type Origin, type SourceValue } from '../sources/source-value';
import type { ParsedModule } from './load-modules';
import type { Site, Trace } from './trace';

const MOST_STEPS = 20_000_000;
const MOST_DEPTH = 600;

/** The work that one import may do, shared by all of its modules. */
export class WorkBudget {
  #steps = 0;
  #depth = 0;

  spend(steps: number, at: () => Origin): void {
    this.#steps += steps;
    if (this.#steps <= MOST_STEPS) return;
    const { file, line } = at();
    throw new Failure(`${file}:${line} The constants here grow past what one import takes (100 MB).`);
  }

  /** Goes one level down, unless that would risk the stack. */
  nested(at: () => Origin, work: () => SourceValue): SourceValue {
    if (this.#depth >= MOST_DEPTH) return new Unreadable('This is nested too deeply to be read.', at());
    this.#depth++;
    const value = work();
    this.#depth--;
    return value;
  }
}

export type Lazy = () => SourceValue;

/** Works a value out once, when it is first asked for. */
export function lazy(compute: Lazy, whenCyclic: Lazy): Lazy {
  let state: 'waiting' | 'working' | 'done' = 'waiting';
  let value: SourceValue;
  return () => {
    if (state === 'working') return whenCyclic();
    if (state === 'waiting') {
      state = 'working';
      value = compute();
      state = 'done';
    }
    return value;
  };
}

/** The names at the top of one module. */
export class Scope {
  readonly names = new Map<string, Lazy>();
  /** The code of its functions, which is only ever searched for what it would change. */
  readonly functions = new Map<string, Node>();
  /** Finds where each name's value is written, through any imports. */
  readonly definitions = new Map<string, () => Site | undefined>();

  constructor(
    readonly module: ParsedModule,
    readonly budget: WorkBudget,
    /** Gives what `require` would. */
    readonly required: (name: string, node: Node) => SourceValue,
    readonly trace?: Trace,
  ) {}

  at(node: Node): Origin {
    return { file: this.module.file, line: node.loc?.start.line ?? 1 };
  }

  spend(steps: number, node: Node): void {
    this.budget.spend(steps, () => this.at(node));
  }

  /** `why` finishes a sentence that starts with the code itself. */
  unreadable(node: Node, why: string, nature?: Unreadable['nature']): Unreadable {
    const start = node.start ?? 0;
    const code = this.module.text.slice(start, Math.min(node.end ?? 0, start + 200)).replace(/\s+/g, ' ');
    const value = new Unreadable(`${quoted(code.replaceAll('`', "'"))} ${why}.`, this.at(node), nature);
    this.trace?.sites.set(value, { node, scope: this });
    return value;
  }

  /** Whether the edit that is being foretold takes this piece out. */
  omits(node: Node): boolean {
    return this.trace?.revision?.omits(node) ?? false;
  }

  needsRunning(node: Node): Unreadable {
    return this.unreadable(node, 'cannot be read without running the file');
  }

  define(name: string, node: Node, compute: Lazy): void {
    const whenCyclic = (): Unreadable =>
      new Unreadable(`${quoted(name)} is defined in terms of itself.`, this.at(node));
    this.names.set(
      name,
      lazy(() => this.budget.nested(() => this.at(node), compute), whenCyclic),
    );
  }
}
