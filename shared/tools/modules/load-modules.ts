import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { Failure, messageOf } from '../../base/failure';
import { decode } from '../../base/json/encoding';
import { readJson } from '../sources/read-json';
import {
  extensionOf,
  joinPath,
  MODULE_EXTENSIONS,
  parentOf,
  refuseOversize,
  textOf,
  type FindFile,
  type SourceFile,
} from '../sources/source-files';
import { Unreadable, type SourceValue } from '../sources/source-value';
import { aliasesFor, placesFor, type Aliases } from './aliases';
import { nodesIn, requiredName } from './syntax';

const MOST_MODULES = 5000;
export const ASSET =
  /\.(a?png|jpe?g|gif|webp|avif|svg|bmp|ico|tga|ktx2?|mp[34]|ogg|wav|flac|m4a|aac|opus|webm|mov|woff2?|[ot]tf|gl(b|tf)|obj|fbx|atlas|aseprite|tmx|pdf)$/i;

export interface ParsedModule {
  type: 'module';
  file: string;
  path: string;
  text: string;
  program: Program;
  /** The one value of a JSON file that is read in order to be patched. */
  json?: Node;
  /** What each name that it imports from leads to. A name that leads nowhere is left out. */
  links: Map<string, Linked>;
}

/** JSON and assets are one value, and so is a file that cannot be parsed. */
export type Linked = ParsedModule | { type: 'value'; value: SourceValue };

function parseModule(file: SourceFile): Linked {
  const { text } = textOf(file);
  const extension = extensionOf(file.path);
  // In a .ts file `<T>x` is a cast, which JSX would take for a tag.
  const plugins: ParserPlugin[] = ['decorators-legacy', 'deprecatedImportAssert'];
  if (extension.includes('ts')) plugins.push('typescript');
  if (!extension.endsWith('ts')) plugins.push('jsx');
  try {
    const options = {
      sourceType: 'unambiguous',
      attachComment: false,
      allowUndeclaredExports: true,
    } as const;
    const { program } = parse(text, { ...options, plugins });
    return { type: 'module', file: file.name, path: file.path, text, program, links: new Map() };
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
    const reason =
      error instanceof RangeError
        ? 'This file is nested too deeply to be read.'
        : `This is not valid code: ${messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')}.`;
    return { type: 'value', value: new Unreadable(reason, { file: file.name, line }) };
  }
}

function link(file: SourceFile): Linked {
  try {
    if (MODULE_EXTENSIONS.includes(extensionOf(file.path))) return parseModule(file);
    return { type: 'value', value: readJson(textOf(file).text, file.name) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { type: 'value', value: new Unreadable(error.message, { file: file.name, line: 1 }) };
  }
}

/** Like `link`, but JSON gets a syntax tree too, and a text that `earlier` was made from is not parsed again. */
export function linkWithSyntax(file: SourceFile, earlier?: Linked): Linked {
  const { name, path } = file;
  if (earlier?.type === 'module' && earlier.text === decode(file.bytes).text)
    return { ...earlier, file: name, links: new Map() };
  const linked = link(file);
  if (linked.type === 'module' || linked.value instanceof Unreadable) return linked;
  const { text } = textOf(file);
  try {
    const json = parseExpression(text, { attachComment: false });
    return { type: 'module', file: name, path, text, program: parse('').program, json, links: new Map() };
  } catch {
    // JSON Lines is no expression. It can be read, but not patched.
    return linked;
  }
}

function importedName(node: Node): string | undefined {
  if (node.type === 'ImportDeclaration') return node.importKind === 'type' ? undefined : node.source.value;
  if (node.type !== 'ExportAllDeclaration' && node.type !== 'ExportNamedDeclaration')
    return requiredName(node);
  return node.exportKind === 'type' ? undefined : node.source?.value;
}

function importedNames({ program, text }: ParsedModule): Set<string> {
  const nodes = /\brequire\s*\(/.test(text) ? [...nodesIn(program)] : program.body;
  return new Set(nodes.map(importedName).filter((name) => name !== undefined));
}

function candidates(place: string): string[] {
  const extension = extensionOf(place);
  if (extension === 'json') return [place];
  const withEach = (stem: string): string[] =>
    [...MODULE_EXTENSIONS, 'json'].map((each) => `${stem}.${each}`);
  // TypeScript has imports name the file that it will become.
  if (MODULE_EXTENSIONS.includes(extension))
    return [place, place.replace(/js(x?)$/, 'ts$1'), place.replace(/js$/, 'tsx')];
  return [...withEach(place), ...withEach(`${place}/index`)];
}

/** Parses modules and all that they import from their own code base, by path. Packages are never opened. */
export async function loadModules(
  entries: readonly SourceFile[],
  find: FindFile,
  open: (file: SourceFile) => Linked = link,
): Promise<Map<string, Linked>> {
  const loaded = new Map(entries.map((entry) => [entry.path, open(entry)]));
  const [first, most] = [entries[0]?.name, MOST_MODULES + loaded.size - 1];
  const aliases = new Map<string, Aliases>();
  let bytes = entries.reduce((sum, entry) => sum + entry.bytes.length, 0);

  const follow = async (name: string, folder: string): Promise<Linked | undefined> => {
    const [path = '', query = ''] = name.split('?');
    if (query === 'url' || (ASSET.test(path) && query !== 'raw')) return { type: 'value', value: path };
    if (query !== '') return undefined;
    const isRelative = /^\.\.?(\/|$)/.test(path);
    if (!isRelative && !aliases.has(folder)) aliases.set(folder, await aliasesFor(folder, find));
    const places = isRelative ? [joinPath(folder, path)] : placesFor(path, aliases.get(folder) ?? {});
    const file = places.length > 0 ? await find(places.flatMap(candidates)) : undefined;
    if (file && !loaded.has(file.path)) {
      refuseOversize(`${first}, with what it imports,`, (bytes += file.bytes.length));
      if (loaded.size >= most)
        throw new Failure(`${first} imports more than 5,000 files. Import the one that holds the data.`);
      loaded.set(file.path, open(file));
    }
    return file && loaded.get(file.path);
  };

  // A map's iterator also visits what is added on the way.
  for (const [path, module] of loaded) {
    if (module.type !== 'module') continue;
    for (const name of importedNames(module)) {
      const target = await follow(name, parentOf(path));
      if (target) module.links.set(name, target);
    }
  }
  return loaded;
}
