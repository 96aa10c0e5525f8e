import type { ImportDeclaration, Node, VariableDeclarator } from '@babel/types';
import { quoted } from '../../base/wording';
import { SourceObject, Unreadable, type SourceValue } from '../sources/source-value';
import { declare, follow } from './declarations';
import { evaluate } from './evaluate';
import type { ParsedModule } from './load-modules';
import { memberOf } from './operations';
import { WorkBudget, lazy, Scope, type Lazy } from './scope';
import { bare, dottedName, isFunction, nameOf } from './syntax';
import type { Site, Trace } from './trace';

/** What `import * as all` asks for. No export can have this name. */
const EVERYTHING = '*';
const GLOBALS = ['window', 'globalThis', 'self'];

/** One module's names and exports. */
export class Module {
  readonly scope: Scope;
  readonly declared: string[] = [];
  readonly #exports = new Map<string, Lazy>();
  readonly #definitions = new Map<string, (seen: Set<string>) => Site | undefined>();
  readonly #stars: { from: string; node: Node }[] = [];
  /** `module` in a CommonJS file. */
  readonly #commonJs: SourceObject;
  readonly #globals: SourceObject;
  #steps: (() => unknown)[] = [];

  constructor(
    parsed: ParsedModule,
    private readonly others: Map<ParsedModule, Module>,
    budget: WorkBudget,
    trace?: Trace,
  ) {
    this.scope = new Scope(parsed, budget, (from, node) => this.#import(from, EVERYTHING, node), trace);
    const at = this.scope.at(parsed.program);
    const exports = new SourceObject(at);
    [this.#commonJs, this.#globals] = [new SourceObject(at), new SourceObject(at)];
    this.#commonJs.fields.set('exports', exports);
    this.scope.names.set('module', () => this.#commonJs).set('exports', () => exports);
    for (const name of GLOBALS) this.scope.names.set(name, () => this.#globals);
    others.set(parsed, this);
    // Imports come before all else, wherever they are written.
    const body = parsed.program.body.filter((statement) => !this.scope.omits(statement));
    for (const statement of body) if (statement.type === 'ImportDeclaration') this.#takeImport(statement);
    for (const statement of parsed.program.body) {
      if (statement.type !== 'ImportDeclaration' && !this.scope.omits(statement)) this.#take(statement);
      if (trace?.revision) this.#steps.push(() => trace.revision?.passed(statement, this.scope));
    }
    const { json } = parsed;
    if (json) this.#steps.push(() => this.#commonJs.fields.set('exports', evaluate(json, this.scope)));
    for (const { name, value, isExported } of trace?.revision?.constants(this.scope) ?? []) {
      this.declared.push(name);
      this.scope.names.set(name, () => value);
      if (isExported) this.#exports.set(name, () => value);
    }
  }

  /** Goes through the statements in order, once, since a later one may change what an earlier one made. */
  settle(): this {
    const steps = this.#steps;
    this.#steps = [];
    for (const step of steps) step();
    return this;
  }

  get isCommonJs(): boolean {
    return this.#exports.size === 0 && this.#stars.length === 0;
  }

  get commonJsValue(): SourceValue {
    const value = this.#commonJs.fields.get('exports');
    if (this.scope.module.json) return value;
    return value instanceof SourceObject && value.fields.size + value.gaps.size === 0 ? this.#globals : value;
  }

  /** Its own exports and those that it passes on. A module that could not be opened is a gap. */
  exports(): { values: Map<string, Lazy>; gaps: Unreadable[] } {
    const values = new Map<string, Lazy>();
    const gaps: Unreadable[] = [];
    const modules = new Set<Module>([this]);
    for (const module of modules) {
      for (const [name, value] of module.settle().#exports)
        if (!values.has(name) && (module === this || name !== 'default')) values.set(name, value);
      for (const { from, node } of module.#stars) {
        const target = module.#open(from, node);
        if (target instanceof Module) modules.add(target);
        else if (target instanceof Unreadable) gaps.push(target);
      }
    }
    this.scope.spend(values.size, this.scope.module.program);
    return { values, gaps };
  }

  /** Where an export is written. `seen` stops modules that pass it on to each other. */
  #definitionOf(name: string, seen: Set<string>): Site | undefined {
    const { module, trace } = this.scope;
    if (seen.has(`${module.path}#${name}`)) return undefined;
    seen.add(`${module.path}#${name}`);
    if (this.isCommonJs) {
      const value = this.commonJsValue;
      if (name === 'default')
        return module.json
          ? { node: module.json, scope: this.scope }
          : trace?.slot(this.#commonJs, 'exports');
      return value instanceof SourceObject ? trace?.slot(value, name) : undefined;
    }
    const own = this.#definitions.get(name);
    if (own) return own(seen);
    for (const { from, node } of this.#stars) {
      const site = this.#definitionIn(from, name, node, seen);
      if (site) return site;
    }
    return undefined;
  }

  /** An asset is defined by the statement that imports it. */
  #definitionIn(from: string, name: string, node: Node, seen = new Set<string>()): Site | undefined {
    const target = this.#open(from, node);
    if (target instanceof Module) return target.#definitionOf(name, seen);
    return typeof target === 'string' ? { node, scope: this.scope } : undefined;
  }

  #open(from: string, node: Node): Module | SourceValue {
    const { module, budget, trace } = this.scope;
    const linked = module.links.get(from);
    if (linked?.type === 'value') return linked.value;
    if (linked) return (this.others.get(linked) ?? new Module(linked, this.others, budget, trace)).settle();
    const why = from.startsWith('.')
      ? 'That file was not found.'
      : 'It is a package, or an alias that no tsconfig.json leads to a file.';
    return new Unreadable(`${quoted(from)} cannot be opened. ${why}`, this.scope.at(node));
  }

  #import(from: string, name: string, node: Node): SourceValue {
    const target = this.#open(from, node);
    const missing = (): Unreadable =>
      new Unreadable(`${quoted(from)} does not export ${quoted(name)}.`, this.scope.at(node));
    if (!(target instanceof Module) || target.isCommonJs) {
      const value = target instanceof Module ? target.commonJsValue : target;
      return name === EVERYTHING || name === 'default' ? value : memberOf(value, name, missing);
    }
    const own = target.#exports.get(name);
    if (own) return own();
    const { values, gaps } = target.exports();
    if (name !== EVERYTHING) return (values.get(name) ?? (() => gaps[0] ?? missing()))();
    const all = new SourceObject(this.scope.at(node));
    for (const [key, value] of values) {
      all.fields.set(key, value());
      const site = this.scope.trace && target.#definitionOf(key, new Set());
      if (site) this.scope.trace?.put(all, key, { ...site, entry: site.node });
    }
    return all;
  }

  #lazily(node: Node, compute: Lazy): Lazy {
    const { scope } = this;
    return lazy(
      () => scope.budget.nested(() => scope.at(node), compute),
      () => scope.unreadable(node, 'is defined in terms of itself'),
    );
  }

  #declare(node: Node): string[] {
    if (node.type === 'VariableDeclaration' && node.kind === 'var' && !node.declare)
      return node.declarations.flatMap((each) => this.#declareVar({ ...node, declarations: [each] }, each));
    return this.#declareOnce(node);
  }

  /** A `var` is undefined until its turn, and may be declared again, as in `var Game = Game || {}`. */
  #declareVar(node: Node, { id, init }: VariableDeclarator): string[] {
    if (id.type !== 'Identifier' || (init && isFunction(bare(init)))) return this.#declareOnce(node);
    const { scope } = this;
    this.declared.push(id.name);
    if (!scope.names.has(id.name)) scope.define(id.name, id, () => undefined);
    if (init)
      this.#steps.push(() => {
        const value = evaluate(init, scope);
        scope.names.set(id.name, () => value);
        scope.definitions.set(id.name, () => ({ node: init, scope }));
      });
    return [id.name];
  }

  #declareOnce(node: Node): string[] {
    const names = declare(node, this.scope);
    for (const name of names) {
      this.declared.push(name);
      this.#steps.push(this.scope.names.get(name) ?? (() => undefined));
    }
    return names;
  }

  #takeImport(node: ImportDeclaration): void {
    const from = node.source.value;
    // A file that gives no name is imported for what it does, such as adding records to a shared list.
    if (node.specifiers.length === 0) this.#steps.push(() => this.#open(from, node));
    for (const each of node.specifiers) {
      if (this.scope.omits(each)) continue;
      const name =
        each.type === 'ImportSpecifier'
          ? nameOf(each.imported)
          : each.type === 'ImportDefaultSpecifier'
            ? 'default'
            : EVERYTHING;
      this.scope.define(each.local.name, each, () => this.#import(from, name, node));
      this.scope.definitions.set(each.local.name, () => this.#definitionIn(from, name, node));
    }
  }

  #take(node: Node): void {
    const { scope } = this;
    if (node.type === 'ExportAllDeclaration') {
      if (node.exportKind !== 'type') this.#stars.push({ from: node.source.value, node });
    } else if (node.type === 'ExportDefaultDeclaration' || node.type === 'TSExportAssignment') {
      const inner = node.type === 'TSExportAssignment' ? node.expression : node.declaration;
      this.#declare(inner);
      const value = this.#lazily(node, () => evaluate(inner, scope));
      this.#exports.set('default', value);
      this.#definitions.set(
        'default',
        () => scope.definitions.get(dottedName(inner) ?? '')?.() ?? { node: inner, scope },
      );
      this.#steps.push(value);
    } else if (node.type === 'ExportNamedDeclaration') {
      if (node.exportKind === 'type') return;
      for (const name of node.declaration ? this.#declare(node.declaration) : []) {
        this.#exports.set(name, () => scope.names.get(name)?.());
        this.#definitions.set(name, () => scope.definitions.get(name)?.());
      }
      for (const each of node.specifiers) {
        if ((each.type === 'ExportSpecifier' && each.exportKind === 'type') || scope.omits(each)) continue;
        const local = each.type === 'ExportSpecifier' ? each.local : undefined;
        const compute = (): SourceValue =>
          node.source
            ? this.#import(node.source.value, local ? nameOf(local) : EVERYTHING, node)
            : local && evaluate(local, scope);
        this.#exports.set(nameOf(each.exported), this.#lazily(each, compute));
        this.#definitions.set(nameOf(each.exported), (seen) => {
          const name = local ? nameOf(local) : EVERYTHING;
          return node.source
            ? this.#definitionIn(node.source.value, name, node, seen)
            : scope.definitions.get(name)?.();
        });
      }
    } else if (this.#declare(node).length === 0) {
      this.#steps.push(() => follow(node, scope));
    }
  }
}
