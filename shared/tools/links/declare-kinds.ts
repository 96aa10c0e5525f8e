import type { JsonObject } from '../../../schemas/base/json-value';
import { proposeDrops } from '../../core/project/drops';
import { inferTables, type NewTable } from '../../core/project/infer-fields';
import type { PictureFinder } from '../../core/project/infer-types';
import { bareKind } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import { declaredIdentity } from '../import/find-table';
import type { Game } from '../patching';
import { gameRecordsOf } from './raw-records';
import type { LinkedTable } from './tables';

/**
 * Works out, from the tables of some kinds, a declaration for each that the project lacks. They may refer to each other,
 * and to `linkedIds`: by kind, those of linked records that the project does not hold.
 */
export function declareKinds(
  project: Project,
  game: Game,
  kinds: ReadonlyMap<string, readonly LinkedTable[]>,
  findPictures?: (dataFile: string) => PictureFinder | undefined,
  linkedIds: Iterable<[string, string[]]> = [],
): Map<string, JsonObject> {
  const { registry } = project.settings;
  const otherIds = new Map<string, (string | number)[]>(linkedIds);
  const fresh: (NewTable & { rules: JsonObject })[] = [];
  for (const [name, tables] of kinds) {
    const [{ identity, source }] = tables as [LinkedTable];
    const rules = declaredIdentity(identity);
    const kind = registry.get(name) ?? bareKind(name, rules);
    const { records, unread } = gameRecordsOf(game, kind, tables);
    const ids = [...records, ...unread].flatMap(({ id }) => id ?? []);
    const keys = records.flatMap(({ found }) => found.keys);
    otherIds.set(name, [...(otherIds.get(name) ?? []), ...ids, ...keys]);
    if (registry.has(name)) continue;
    fresh.push({
      kind: name,
      rules,
      records: records.map(({ value }) => value),
      ...(kind.knownBy ? { ids: records.map(({ id = '' }) => id) } : { idField: kind.idField }),
      findPictures: findPictures?.(source.file),
    });
  }
  const fields = inferTables(project, fresh, otherIds);
  return new Map(
    fresh.map(({ kind, rules, records }, at) => [
      kind,
      { name: kind, ...rules, fields: fields[at] ?? [], ...proposeDrops(records, fields[at] ?? []) },
    ]),
  );
}
