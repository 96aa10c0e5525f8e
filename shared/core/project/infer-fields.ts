import { groupInside } from '../../../schemas/fields/extend';
import { describe } from '../../../schemas/fields/describe';
import { walk } from '../../../schemas/fields/walk';
import { getOwn, samePath, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { IdIndex, type Sample } from './infer-references';
import { fieldTypings, namingOf, typingOf, type PictureFinder, type Typing } from './infer-types';
import type { Kind } from './kind';
import { keyFault } from './own-fields';
import type { Project } from './project';
import { recordKinds } from './settings';

export interface UnknownField {
  /** Such as `effects.chance`. */
  name: string;
  records: number;
  /** Absent where the values are of mixed types, which no declaration would allow. */
  declaration: Typing | undefined;
  /** Whether the checks take it for a misspelling of a known field. */
  looksMisspelt: boolean;
}

type Ids = Iterable<string | number>;

export interface InferenceOptions {
  /** The field that holds a record's id, which gets no declaration. It is `id`, unless `ids` are given. */
  idField?: string;
  /** Each record's id, in order, for records that are known by their key or position. */
  ids?: readonly (string | number)[];
  /** Further ids, by kind: those of kinds that are not in the project yet, and aliases. */
  otherIds?: ReadonlyMap<string, Ids>;
  findPictures?: PictureFinder;
}

/** Records that are to become a kind. */
export interface NewTable extends Omit<InferenceOptions, 'otherIds'> {
  kind: string;
  records: readonly JsonObject[];
}

function idsIn(project: Project | undefined, others: ReadonlyMap<string, Ids> = new Map()): IdIndex {
  const index = new IdIndex();
  for (const { name } of project ? recordKinds(project.settings.registry) : [])
    index.add(name, project?.catalog.all(name).flatMap(({ names }) => names) ?? []);
  for (const [kind, ids] of others) index.add(kind, ids);
  return index;
}

/** The field declarations of each table, in order. The tables may refer to each other, and to the project. */
export function inferTables(
  project: Project | undefined,
  tables: readonly NewTable[],
  otherIds?: ReadonlyMap<string, Ids>,
): Typing[][] {
  const index = idsIn(project, otherIds);
  const sampled = tables.map(({ kind, records, ids, idField = ids ? undefined : 'id', findPictures }) => {
    const samples = records.map((value, at): Sample<JsonObject> => {
      const id = ids?.[at] ?? getOwn(value, idField ?? '');
      return { value, owner: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined };
    });
    index.add(
      kind,
      samples.flatMap(({ owner }) => owner ?? []),
    );
    return { kind, samples, idField, findPictures };
  });
  return sampled.map(({ kind, samples, idField, findPictures }) =>
    fieldTypings(kind, samples, idField, { ids: index, findPictures }),
  );
}

/** The `fields` of a new kind. Its records get no error from them, but for references that lead nowhere. */
export function inferDeclarations(
  project: Project | undefined,
  kind: string,
  records: readonly JsonObject[],
  { otherIds, ...table }: InferenceOptions = {},
): Typing[] {
  return inferTables(project, [{ kind, records, ...table }], otherIds).flat();
}

/** The fields that a kind's records hold and its descriptors lack, where a declaration could go. */
export function unknownFieldsOf(project: Project, kind: Kind, findPictures?: PictureFinder): UnknownField[] {
  const found = new Map<
    string,
    { keys: string[]; values: Sample<Json>[]; holders: Set<string>; misspelt: boolean }
  >();
  for (const { handle, id: owner, value: record, findings } of project.catalog.all(kind.name)) {
    walk(kind.field, record ?? null, {
      known: () => undefined,
      unknown(_parent, value, path) {
        const keys = path.filter((step) => typeof step === 'string');
        const place = JSON.stringify(keys);
        const field = found.get(place) ?? { keys, values: [], holders: new Set(), misspelt: false };
        found.set(place, field);
        field.values.push({ value, owner });
        field.holders.add(handle);
        field.misspelt ||= findings.some(
          (each) => each.code === 'misspelt-field' && samePath(each.path, path),
        );
      },
    });
  }
  const ids = found.size > 0 ? idsIn(project) : new IdIndex();
  return [...found.values()].flatMap(({ keys, values, holders, misspelt }): UnknownField[] => {
    const [inside, key = ''] = [keys.slice(0, -1), keys.at(-1)];
    const isExported = Object.hasOwn(groupInside(describe(kind.exportSchema), inside)?.fields ?? {}, key);
    const hasHome =
      groupInside(kind.field, inside) && !inside.some((step) => step.includes('.') || !step.trim());
    if (!hasHome || isExported || keyFault(key)) return [];
    const typing = typingOf(kind.name, key, values, { ids, findPictures });
    const declaration = typing && {
      ...namingOf(key),
      ...typing,
      ...(inside.length > 0 && { inside: inside.join('.') }),
    };
    return [{ name: keys.join('.'), records: holders.size, declaration, looksMisspelt: misspelt }];
  });
}
