import { Failure } from '../../base/failure';
import type { FindFile, SourceFile } from '../sources/source-files';
import { SourceObject, type SourceValue, type Unreadable } from '../sources/source-value';
import { loadModules } from './load-modules';
import { Module } from './module';
import { WorkBudget } from './scope';

export interface ModuleValues {
  /** What the module offers: its exports or, in a plain script, its constants. */
  offered: Map<string, SourceValue>;
  /** What can be had only by name. */
  others: Map<string, SourceValue>;
}

/** A file that is one whole has the empty name. */
export function valuesOfJson(value: SourceValue): ModuleValues {
  return {
    offered: new Map([['', value]]),
    others: value instanceof SourceObject ? value.fields : new Map(),
  };
}

export function valuesOf(module: Module): ModuleValues {
  const others = new Map(module.declared.map((name) => [name, module.scope.names.get(name)?.()]));
  if (!module.isCommonJs) {
    const { values, gaps } = module.exports();
    const offered = new Map(Array.from(values, ([name, value]) => [name, value()]));
    if (gaps[0]) offered.set('export *', gaps[0]);
    return { offered, others };
  }
  const value = module.commonJsValue;
  if (module.scope.module.json) return valuesOfJson(value);
  if (!(value instanceof SourceObject)) return { offered: new Map([['default', value]]), others };
  const named = new Map([...others, ...value.fields]);
  // `module.exports = { A, B }` lists exports, while any other object is the data itself.
  const listsExports = [...value.fields].every(([name, each]) => others.get(name) === each);
  if (!listsExports || value.gaps.size > 0) return { offered: new Map([['default', value]]), others: named };
  return { offered: value.fields.size > 0 ? value.fields : others, others: named };
}

/** `imports` are the files that it draws on. */
export async function readModule(
  file: SourceFile,
  find: FindFile,
): Promise<ModuleValues & { imports: string[] }> {
  const loaded = await loadModules([file], find);
  const root = loaded.get(file.path);
  if (root?.type !== 'module') {
    const { reason, at } = (root as { value: Unreadable }).value;
    throw new Failure(reason.startsWith(at.file) ? reason : `${at.file}:${at.line} ${reason}`);
  }
  return {
    ...valuesOf(new Module(root, new Map(), new WorkBudget()).settle()),
    imports: [...loaded.keys()].slice(1),
  };
}
