import { parse } from 'jsonc-parser';
import { isObject, valueAt, type Json } from '../../../schemas/base/json-value';
import { joinPath, parentOf, textOf, type FindFile, type SourceFile } from '../sources/source-files';

/** What a tsconfig says about module names, with every path made absolute. */
export interface Aliases {
  baseUrl?: string;
  /** The folder of the file that gave `paths`, which they start from unless there is a `baseUrl`. */
  folder?: string;
  paths?: Json;
}

const texts = (value: Json | undefined): string[] =>
  [value].flat().filter((each) => typeof each === 'string');

async function aliasesIn(file: SourceFile | undefined, find: FindFile, seen: Set<string>): Promise<Aliases> {
  if (!file || seen.has(file.path)) return {};
  seen.add(file.path);
  const config = parse(textOf(file).text) as Json | undefined;
  const folder = parentOf(file.path);
  const follow = async (name: string): Promise<Aliases> => {
    const path = joinPath(folder, name);
    return aliasesIn(await find([path, `${path}.json`, `${path}/tsconfig.json`]), find, seen);
  };
  const aliases: Aliases = {};
  for (const name of texts(valueAt(config, ['extends']))) Object.assign(aliases, await follow(name));
  const [baseUrl] = texts(valueAt(config, ['compilerOptions', 'baseUrl']));
  const paths = valueAt(config, ['compilerOptions', 'paths']);
  if (baseUrl !== undefined) aliases.baseUrl = joinPath(folder, baseUrl);
  if (paths !== undefined) return { ...aliases, paths, folder };
  // Vite's and Nuxt's templates keep the aliases in a file that the main one only refers to.
  for (const reference of aliases.paths ? [] : [valueAt(config, ['references'])].flat()) {
    const [name] = texts(valueAt(reference, ['path']));
    const referred = name === undefined ? {} : await follow(name);
    if (referred.paths) return referred;
  }
  return aliases;
}

/** From the nearest tsconfig.json or jsconfig.json at or above a folder. */
export async function aliasesFor(folder: string, find: FindFile): Promise<Aliases> {
  const steps = folder.split('/');
  const folders = steps.map((_, up) => steps.slice(0, steps.length - up).join('/'));
  const file = await find(folders.flatMap((each) => [`${each}/tsconfig.json`, `${each}/jsconfig.json`]));
  return aliasesIn(file, find, new Set());
}

/** The places that a name may stand for. As in TypeScript, an exact pattern wins, then the longest prefix. */
export function placesFor(name: string, { baseUrl, folder = '', paths }: Aliases): string[] {
  const matches = Object.entries(isObject(paths) ? paths : {}).flatMap(([pattern, targets]) => {
    const [prefix = '', suffix] = pattern.split('*');
    if (suffix === undefined) return pattern === name ? [{ rank: name.length + 1, targets, rest: '' }] : [];
    const rest = name.slice(prefix.length, name.length - suffix.length);
    return prefix + rest + suffix === name ? [{ rank: prefix.length, targets, rest }] : [];
  });
  const [best] = matches.toSorted((a, b) => b.rank - a.rank);
  const aliased = texts(best?.targets).map((target) =>
    joinPath(
      baseUrl ?? folder,
      target.replace('*', () => best?.rest ?? ''),
    ),
  );
  return baseUrl === undefined ? aliased : [...aliased, joinPath(baseUrl, name)];
}
