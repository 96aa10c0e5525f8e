import { project as settingsKind } from '../../schemas/project';
import type { z } from '../../schemas/zod';
import { Failure } from '../failure';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import { reported } from '../validation/problem';
import { counted } from '../wording';
import { exportListSchema, RULES_FILE } from './export-schemas';
import { withoutEditorFields } from './spell-out';

export interface ExportFile {
  name: string;
  value: unknown;
  schema: z.ZodType;
  /** The record behind each item, for saying where a fault came from. */
  sources: Entry[];
}

/** What a game loads, apart from the manifest. A project with errors has no export. */
export function exportFiles({ catalog, settings, problems }: Project): ExportFile[] {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    throw new Failure(
      `Nothing was exported: the project has ${counted(errors.length, 'error')}.`,
      'content',
      errors.map(reported),
    );
  }
  const lists = [...settings.registry.values()].flatMap((kind): ExportFile[] => {
    const sources = catalog.all(kind.name);
    if (!kind.ships || (sources.length === 0 && settings.external.has(kind.name))) return [];
    const value = sources.map(({ value: record = {} }) => ({
      ...withoutEditorFields(record),
      ...kind.spellOut?.(record, catalog),
    }));
    return [{ name: `${kind.name}.json`, value, schema: exportListSchema(kind), sources }];
  });
  return [
    ...lists,
    { name: RULES_FILE, value: settings.rules, schema: settingsKind.exportSchema, sources: [] },
  ];
}
