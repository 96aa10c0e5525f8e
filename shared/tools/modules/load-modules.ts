import { parse, type ParserPlugin } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { Failure, messageOf } from '../../base/failure';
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
const ASSET =
  /\.(a?png|jpe?g|gif|webp|avif|svg|bmp|ico|tga|ktx2?|mp[34]|ogg|wav|flac|m4a|aac|opus|webm|mov|woff2?|[ot]tf|gl(b|tf)|obj|fbx|atlas|aseprite|tmx|pdf)$/i;

export interface ParsedModule {
  type: 'module';
  file: string;
  text: string;
  program: Program;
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
    return { type: 'module', file: file.name, text, program, links: new Map() };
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

function importedName(node: Node): string | undefined {
  if (node.type === 'ImportDeclaration') return node.importKind === 'type' ? undefined : node.source.value;
  if (node.type !== 'ExportAllDeclaration' && node.type !== 'ExportNamedDeclaration')
    return requiredName(node);
  return node.exportKind === 'type' ? undefined : node.source?.value;
}

function importedNames({ program, text }: ParsedModule): Set<string> {
  const nodes = text.includes('require') ? [...nodesIn(program)] : program.body;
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

/** Parses a module and all that it imports from its own code base. Packages are never opened. */
export async function loadModules(
  entry: SourceFile,
  find: FindFile,
): Promise<{ root: Linked; paths: string[] }> {
  const root = link(entry);
  const loaded = new Map([[entry.path, root]]);
  const aliases = new Map<string, Aliases>();
  let bytes = entry.bytes.length;

  const follow = async (name: string, folder: string): Promise<Linked | undefined> => {
    const [path = '', query = ''] = name.split('?');
    if (query === 'url' || (ASSET.test(path) && query !== 'raw')) return { type: 'value', value: path };
    if (query !== '') return undefined;
    const isRelative = /^\.\.?(\/|$)/.test(path);
    if (!isRelative && !aliases.has(folder)) aliases.set(folder, await aliasesFor(folder, find));
    const places = isRelative ? [joinPath(folder, path)] : placesFor(path, aliases.get(folder) ?? {});
    const file = places.length > 0 ? await find(places.flatMap(candidates)) : undefined;
    if (file && !loaded.has(file.path)) {
      refuseOversize(`${entry.name}, with what it imports,`, (bytes += file.bytes.length));
      if (loaded.size >= MOST_MODULES)
        throw new Failure(`${entry.name} imports more than 5,000 files. Import the one that holds the data.`);
      loaded.set(file.path, link(file));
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
  return { root, paths: [...loaded.keys()].slice(1) };
}
