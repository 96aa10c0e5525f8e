import { linkWithSyntax, loadModules, type Linked, type ParsedModule } from '../modules/load-modules';
import { Module } from '../modules/module';
import { valuesOf, valuesOfJson, type ModuleValues } from '../modules/read-module';
import { WorkBudget, type Scope } from '../modules/scope';
import { Trace } from '../modules/trace';
import { distinctFiles, type FindFile, type SourceFile } from '../sources/source-files';
import { Unreadable } from '../sources/source-value';

/** Files by path. `undefined` is one that does not exist. */
export type Files = ReadonlyMap<string, SourceFile | undefined>;

/** What some modules mean. */
export interface Reading {
  /** By path, for the sources and all that they import. A file that does not parse is an `Unreadable`. */
  values: Map<string, ModuleValues | Unreadable>;
  scopes: Map<string, Scope>;
  trace: Trace;
}

/** One earlier patch, and a hash of the data that it started from. */
export interface Step {
  fingerprint: number;
  before: Files;
  after: Files;
}

/** A game's data files at one moment. They are read together, so that one definition is one object. */
export interface Game extends Reading {
  /** Every file that was read, by path. */
  files: Map<string, SourceFile>;
  /** What each search for an import or a tsconfig found, by its paths, one a line. */
  asked: Map<string, SourceFile | undefined>;
  parsed: Map<string, Linked>;
  find: FindFile;
  /** What patches have changed since the disk was read. */
  patched: Files;
  history: readonly Step[];
}

export function evaluateAll(parsed: Map<string, Linked>, trace = new Trace()): Reading {
  const [modules, budget] = [new Map<ParsedModule, Module>(), new WorkBudget()];
  const settled = (module: ParsedModule): Module =>
    (modules.get(module) ?? new Module(module, modules, budget, trace)).settle();
  // All are settled first, since one module may add to another's table.
  for (const each of parsed.values()) if (each.type === 'module') settled(each);
  const reading: Reading = { values: new Map(), scopes: new Map(), trace };
  for (const [path, each] of parsed) {
    if (each.type === 'module') {
      reading.values.set(path, valuesOf(settled(each)));
      reading.scopes.set(path, settled(each).scope);
    } else reading.values.set(path, each.value instanceof Unreadable ? each.value : valuesOfJson(each.value));
  }
  return reading;
}

async function read(
  sources: readonly SourceFile[],
  { find, asked, patched, history }: Pick<Game, 'find' | 'asked' | 'patched' | 'history'>,
  earlier?: Game,
): Promise<Game> {
  const files = new Map<string, SourceFile>();
  const findPatched: FindFile = async (paths) => {
    const key = paths.join('\n');
    if (!asked.has(key)) asked.set(key, await find(paths));
    const found = asked.get(key);
    if (found) return patched.has(found.path) ? patched.get(found.path) : found;
    return paths.map((path) => patched.get(path)).find(Boolean);
  };
  const parsed = await loadModules(distinctFiles(sources), findPatched, (file) => {
    files.set(file.path, file);
    return linkWithSyntax(file, earlier?.parsed.get(file.path));
  });
  return { ...evaluateAll(parsed), files, asked, parsed, find, patched, history };
}

/** Reads sources and what they import. With `earlier`, only changed texts are parsed, and undoing stays exact. */
export function readGame(sources: readonly SourceFile[], find: FindFile, earlier?: Game): Promise<Game> {
  const history = earlier?.history ?? [];
  return read(sources, { find, asked: new Map(), patched: new Map(), history }, earlier);
}

/** The game as it would be with some files changed. All that was read before is read again, new files too. */
export function readChanged(game: Game, changes: Files): Promise<Game> {
  const sources = [...new Map([...game.files, ...changes]).values()].filter((file) => file !== undefined);
  const patched = new Map([...game.patched, ...changes]);
  return read(sources, { ...game, asked: new Map(game.asked), patched }, game);
}
