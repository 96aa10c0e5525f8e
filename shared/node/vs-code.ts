import { applyEdits, modify, parse } from 'jsonc-parser';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt, type Json } from '../../schemas/json-value';
import { project, SETTINGS_FILE } from '../../schemas/project';
import { recordSchemas } from '../export/json-schemas';
import { Failure } from '../failure';
import { printFile } from '../json/edit';
import type { Kind } from '../project/kind';
import { linkOnTheWay } from './inside';

const SCHEMAS = '.vscode/lorewright';
const SETTINGS = '.vscode/settings.json';

/** Writes each kind's JSON Schema into the project and points VS Code at it, keeping its other settings. */
export function setUpVsCode(root: string, kinds: readonly Kind[]): string[] {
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

  mkdirSync(join(root, SCHEMAS), { recursive: true });
  for (const [path, text] of files) writeFileSync(join(root, path), text);
  return [...files.keys()];
}
