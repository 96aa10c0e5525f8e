import { defaultGuidelines, type Guidelines } from '../../schemas/guidelines';
import { isObject, own, valueAt, type Json, type JsonObject } from '../../schemas/json-value';
import { project } from '../../schemas/project';
import { termKey, vocabularyNouns } from '../../schemas/vocabularies';
import { parseJson } from '../json/parse';
import { withDefaults, type AuthoredRules, type Rules } from '../rules';
import type { Draft } from '../store/draft';
import type { Kind, Registry } from './kind';

/** `project.json` as everything else needs it: defaults filled in, and faulty parts left out. */
export interface Settings {
  /** False while the file cannot be read, when nothing can be said about references or guidelines. */
  readable: boolean;
  registry: Registry;
  /** The closed vocabularies, each from its values' keys to their spelling. */
  vocabulary: ReadonlyMap<string, ReadonlyMap<string, string>>;
  rules: Rules;
  guidelines: Guidelines;
  external: ReadonlySet<string>;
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
    Object.entries(defaults).map(([key, value]) => [key, overlaid(value, own(over, key))]),
  );
}

export function resolveSettings(kinds: readonly Kind[], draft: Draft | undefined): Settings {
  const parsed = draft && !draft.fault ? parseJson(draft.text).value : undefined;
  const readable = isObject(parsed);
  const value = readable ? withoutFaults(parsed) : {};
  const lists = Object.keys(vocabularyNouns).flatMap((name) => {
    const values = valueAt(value, ['vocabulary', name]) as string[] | undefined;
    return values ? [[name, new Map(values.map((each) => [termKey(name, each), each]))] as const] : [];
  });
  return {
    readable,
    // A later kind of the same name replaces an earlier one, so a project's own kinds go last.
    registry: new Map(kinds.map((kind) => [kind.name, kind])),
    vocabulary: new Map(lists),
    rules: withDefaults(value.rules as AuthoredRules | undefined),
    guidelines: overlaid(defaultGuidelines, value.guidelines) as Guidelines,
    external: new Set(value.external as string[] | undefined),
    signature: JSON.stringify([readable, value.vocabulary, value.rules, value.guidelines, value.external]),
  };
}

export function isExternal({ external }: Settings, kind: string, id: string): boolean {
  return external.has(kind) || external.has(`${kind}/${id}`);
}

/** The kinds that have a folder: all but the settings. */
export function recordKinds(registry: Registry): Kind[] {
  return [...registry.values()].filter((kind) => kind.name !== project.name);
}
