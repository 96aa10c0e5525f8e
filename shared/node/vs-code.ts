import { applyEdits, modify, parse } from 'jsonc-parser';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt, type Json } from '../../schemas/base/json-value';
import { project, SETTINGS_FILE } from '../../schemas/settings/project';
import { recordSchemas } from '../tools/export/json-schemas';
import { Failure } from '../base/failure';
import { printFile } from '../base/json/edit';
import type { Kind } from '../core/project/kind';
import { linkOnTheWay } from './inside';
import { exclusively } from './interrupted';
import { putFiles } from './write-files';

const SCHEMAS = '.vscode/lorewright';
const SETTINGS = '.vscode/settings.json';

/** Each kind's JSON Schema, and VS Code's settings pointed at them with the rest kept, by path in the project. */
export function vsCodeFiles(root: string, kinds: readonly Kind[]): Map<string, string> {
  const files = new Map(
    Array.from(recordSchemas(kinds), ([name, schema]) => [`${SCHEMAS}/${name}`, printFile(schema)]),
  );
  const link = [SETTINGS, ...files.keys()]
    .map((path) => linkOnTheWay(root, path))
    .find((path) => path !== undefined);
  if (link !== undefined)
    throw new Failure(`${link} is a symbolic link, which could lead outside the project.`);

  const settings = existsSync(join(root, SETTINGS)) ? readFileSync(join(root, SETTINGS), 'utf8') : '{}\n';
  const present = valueAt(parse(settings) as Json, ['json.schemas']);
  const isOurs = (entry: Json): boolean => JSON.stringify(valueAt(entry, ['url']) ?? '').includes(SCHEMAS);
  const ours = kinds.map(({ name }) => ({
    fileMatch: [name === project.name ? `/${SETTINGS_FILE}` : `/${name}/**/*.json`],
    url: `./${SCHEMAS}/${name}.schema.json`,
  }));
  const all = [...(Array.isArray(present) ? present.filter((entry) => !isOurs(entry)) : []), ...ours];
  files.set(
    SETTINGS,
    applyEdits(
      settings,
      modify(settings, ['json.schemas'], all, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    ),
  );
  return files;
}

export function setUpVsCode(root: string, kinds: readonly Kind[]): Promise<string[]> {
  return exclusively([root], async () => {
    const files = vsCodeFiles(root, kinds);
    await putFiles(root, files);
    return [...files.keys()];
  });
}
