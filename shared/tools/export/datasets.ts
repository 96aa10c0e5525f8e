import { valueAt, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { withoutIdleFields } from '../../../schemas/fields/later';
import { project as settingsKind } from '../../../schemas/settings/project';
import type { exportTarget } from '../../../schemas/settings/export-targets';
import type { z } from '../../../schemas/base/zod';
import { Failure } from '../../base/failure';
import type { Catalog } from '../../core/project/catalog';
import { formulaResult } from '../../core/project/formula-results';
import type { Entry } from '../../core/project/entry';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { reported } from '../../core/problems/problem';
import { pluralize, quoted } from '../../base/wording';
import { exportListSchema } from './export-schemas';
import { schemaWithId } from './exported-ids';

export type Target = z.infer<typeof exportTarget>;

/** One thing that a game loads: a kind's records, the rules, or something worked out from them. */
export interface Dataset {
  name: string;
  value: unknown;
  /** Its TypeScript type, unless it is a kind's list. */
  type?: string;
  /** The published schema of the value. */
  schema?: z.ZodType;
  /** The value without unknown fields that merely share a name with ones that the export derives. */
  promised?: unknown;
  /** For a kind, whose value is a list: the record behind each item, and the schema of one item. */
  records?: { kind: Kind; sources: readonly Entry[]; schema: z.ZodType };
}

export function savedTargets(project: Project): Target[] {
  return (valueAt(project.settingsEntry?.value, ['exportTargets']) ?? []) as Target[];
}

/** X5: for each record, the values of the formulas that are exported. */
function exportedFormulas(catalog: Catalog, kind: Kind, entries: readonly Entry[]): JsonObject[] {
  const keys = [...(kind.formulas?.values() ?? [])].flatMap(({ key, exported }) => (exported ? key : []));
  const valueOf = (entry: Entry, key: string): Json => {
    const { value, refusal } = formulaResult(catalog, entry, key);
    if (refusal)
      throw new Failure(
        `Nothing was exported: the formula ${quoted(key)} of ${entry.draft.path} was not worked out. ${refusal}`,
      );
    return value;
  };
  return keys.length === 0
    ? []
    : entries.map((entry) => Object.fromEntries(keys.map((key) => [key, valueOf(entry, key)])));
}

/** What every export holds. A project with errors has none. */
export function datasetsOf({ catalog, settings, problems }: Project): Dataset[] {
  const errors = problems.filter(({ severity }) => severity === 'error');
  // An export that lacked a record which the game makes in code would pass for whole.
  const inTheWay = errors.length > 0 ? errors : problems.filter(({ code }) => code === 'unread-record');
  if (inTheWay.length > 0) {
    const count = pluralize(inTheWay.length, errors.length > 0 ? 'error' : 'unread record');
    throw new Failure(`Nothing was exported: the project has ${count}.`, 'content', inTheWay.map(reported));
  }
  const lists = [...settings.registry.values()].flatMap((kind): Dataset[] => {
    const sources = catalog.all(kind.name);
    if (!kind.ships || (sources.length === 0 && settings.external.has(kind.name))) return [];
    const formulas = exportedFormulas(catalog, kind, sources);
    const added = sources.map(({ value = {} }, at) => ({
      ...kind.spellOut?.(value, catalog),
      ...formulas[at],
    }));
    const listOf = (own: (record: JsonObject) => JsonObject): JsonObject[] =>
      sources.map(({ value = {} }, at) => ({ ...own(value), ...added[at] }));
    const declaredFields = (record: JsonObject): JsonObject =>
      Object.fromEntries(Object.entries(record).filter(([key]) => Object.hasOwn(kind.field.fields, key)));
    const value = listOf(withoutEditorFields);
    const promised = kind.spellOut && listOf(declaredFields);
    const whole = kind.knownBy ? kind.exportSchema : schemaWithId(kind, sources, kind.idField ?? 'id');
    const schema = withoutIdleFields(whole, value);
    const records = { kind, sources, schema };
    return [{ name: kind.name, value, promised, schema: exportListSchema(kind, schema), records }];
  });
  return [
    ...lists,
    { name: 'rules', value: settings.rules, type: 'Types.Rules', schema: settingsKind.exportSchema },
  ];
}

export function withoutEditorFields({
  $schema: _schema,
  $editor: _editor,
  ...record
}: JsonObject): JsonObject {
  return record;
}
