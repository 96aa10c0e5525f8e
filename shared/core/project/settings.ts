import { defaultGuidelines, type Guidelines } from '../../../schemas/settings/guidelines';
import { isObject, getOwn, valueAt, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { project } from '../../../schemas/settings/project';
import type { LinkedSource } from '../../../schemas/settings/sources';
import { termKey, vocabularyNouns } from '../../../schemas/base/vocabularies';
import { parseJson } from '../../base/json/parse';
import { withDefaults, type AuthoredRules, type Rules } from '../../rules';
import type { Draft } from '../store/draft';
import { declaredLanguages, folderOfLanguage, type Languages } from '../texts/languages';
import type { Finding } from '../problems/problem';
import { declaredFormulas, type WrittenFormula } from './formula-declarations';
import type { Kind, Registry } from './kind';
import { declaredSources } from './linked';
import { declaredKinds } from './own-kinds';

/** `project.json` as everything else needs it: defaults filled in, and faulty parts left out. */
export interface Settings {
  /** False while the file cannot be read, when nothing can be said about references or guidelines. */
  readable: boolean;
  registry: Registry;
  /** Why any of the project's own fields and kinds are not in the registry. */
  declarationFaults: readonly Finding[];
  /** Every formula field and own check that parses. */
  formulas: readonly WrittenFormula[];
  sources: readonly LinkedSource[];
  /** The kinds whose type of id decides whether some declared reference holds numbers. */
  followed: readonly string[];
  /** Those of them that were taken to have ids that are numbers. */
  numbered: readonly string[];
  /** The closed vocabularies, each from its values' keys to their spelling. */
  vocabulary: ReadonlyMap<string, ReadonlyMap<string, string>>;
  rules: Rules;
  guidelines: Guidelines;
  external: ReadonlySet<string>;
  languages: Languages | undefined;
  /** Equal for two settings under which every record has the same problems. */
  signature: string;
}

function withoutFaults(value: JsonObject): JsonObject {
  for (const { path } of project.schema.safeParse(value).error?.issues ?? []) {
    const depth = path.findLastIndex((step) => typeof step === 'string');
    const parent = valueAt(value, path.slice(0, depth) as string[]);
    if (isObject(parent)) delete parent[String(path[depth])];
  }
  return value;
}

function overlaid(defaults: unknown, authored: Json | undefined): unknown {
  if (!isObject(defaults)) return authored ?? defaults;
  const over = isObject(authored) ? authored : {};
  return Object.fromEntries(
    Object.entries(defaults).map(([key, value]) => [key, overlaid(value, getOwn(over, key))]),
  );
}

/** While the file cannot be read, the kinds stay those of `previous`, so that records do not come and go. */
export function resolveSettings(
  kinds: readonly Kind[],
  draft: Draft | undefined,
  previous?: Settings,
  numbered: readonly string[] = previous?.numbered ?? [],
): Settings {
  const parsed = draft && !draft.fault ? parseJson(draft.text).value : undefined;
  const readable = isObject(parsed);
  const written = readable ? parsed : {};
  // Declarations are read before faults are taken out, since one faulty item would take its whole list along.
  const declared = declaredKinds(kinds, written, numbered);
  const linked = declaredSources(declared.registry, written);
  const { registry, formulas, faults } = declaredFormulas(linked.registry, written);
  const spoken = declaredLanguages(written);
  const { ownFields, ownKinds, ownChecks, sources, languages, formatVersion } = written;
  const declarations =
    readable && JSON.stringify([ownFields, ownKinds, ownChecks, sources, languages, formatVersion, numbered]);
  const addresses = readable ? [parsed.external].flat().filter((address) => typeof address === 'string') : [];
  const value = readable ? withoutFaults(parsed) : {};
  const lists = Object.keys(vocabularyNouns).flatMap((name) => {
    const values = valueAt(value, ['vocabulary', name]) as string[] | undefined;
    return values ? [[name, new Map(values.map((each) => [termKey(name, each), each]))] as const] : [];
  });
  return {
    readable,
    registry: !readable && previous ? previous.registry : registry,
    declarationFaults: [...declared.faults, ...linked.faults, ...spoken.faults, ...faults],
    formulas,
    sources: !readable && previous ? previous.sources : linked.sources,
    followed: declared.followed,
    numbered,
    vocabulary: new Map(lists),
    rules: withDefaults(value.rules as AuthoredRules | undefined),
    guidelines: overlaid(defaultGuidelines, value.guidelines) as Guidelines,
    external: new Set(addresses),
    languages: !readable && previous ? previous.languages : spoken.languages,
    signature: JSON.stringify([declarations, value.vocabulary, value.rules, value.guidelines, addresses]),
  };
}

export function isExternal({ external }: Settings, kind: string, id: string): boolean {
  return external.has(kind) || external.has(`${kind}/${id}`);
}

/** The folders whose files are read: one for each kind, and one for each language's translations. */
export function foldersOf({ registry, languages }: Settings): string[] {
  return [
    ...recordKinds(registry).map(({ name }) => name),
    ...(languages?.targets ?? []).map(folderOfLanguage),
  ];
}

/** The kinds that have a folder: all but the settings. */
export function recordKinds(registry: Registry): Kind[] {
  return [...registry.values()].filter((kind) => kind.name !== project.name);
}
