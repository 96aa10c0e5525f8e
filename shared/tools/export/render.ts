import { stringify } from 'yaml';
import { map, text } from '../../../schemas/fields';
import { idFault } from '../../../schemas/base/ids';
import { toJsonSchema } from '../../../schemas/fields/json-schema';
import { getOwn } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { printFile } from '../../base/json/edit';
import type { WrittenId } from '../../core/project/identity';
import type { WorkedOutFile } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { didYouMean, nearest, quoted } from '../../base/wording';
import type { Dataset, Target } from './datasets';
import { MANIFEST_FILE } from './export-schemas';
import { exportedKeys, hasPlainIds } from './exported-ids';
import { isKeyed } from './for-target';
import { camelCase, isIdentifier } from './identifiers';
import { exportedTexts, TEXTS_TYPE } from './exported-texts';
import { TypeDeclarations } from './type-declarations';

export const EXPORT_BANNER = '// Exported by Lorewright. The next export replaces this file.\n';
const TYPES_IMPORT = "import type * as Types from './types.js';\n";

function refuse(target: Target, message: string): never {
  throw new Failure(`Nothing was exported: in the target ${quoted(target.name)}, ${message}`);
}

/** Objects list keys such as "7" first and by size. This one gives `JSON.stringify` them as they were put in. */
function inGivenOrder(pairs: readonly [WrittenId, unknown][]): object {
  return new Proxy(Object.fromEntries(pairs), { ownKeys: () => pairs.map(([key]) => String(key)) });
}

function shaped({ value, records }: Dataset, target: Target): unknown {
  if (!records || !isKeyed(records.kind, target)) return value;
  const { kind, sources } = records;
  const pairs = sources.flatMap((entry, at) =>
    exportedKeys(entry).map((key): [WrittenId, unknown] => [key, (value as unknown[])[at]]),
  );
  if (target.format === 'yaml') return new Map(pairs);
  // Games may rely on the bytes that plain ids have always given.
  return hasPlainIds(kind, sources) ? Object.fromEntries(pairs) : inGivenOrder(pairs);
}

/** Texts such as `no` are quoted for the parsers that know only YAML 1.1, and a record under two keys is written twice. */
function printedYaml(value: unknown, target: Target): string {
  return stringify(value, {
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false,
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    collectionStyle: target.minify ? 'flow' : 'any',
  });
}

function printed(value: unknown, target: Target): string {
  return JSON.stringify(value, null, target.minify ? undefined : 2);
}

/** In an object literal, a plain `"__proto__"` key would set the prototype and vanish. */
function asExpression(json: string): string {
  return json.replace(/([{,]\s*)"__proto__":/g, '$1["__proto__"]:');
}

const workedOutFiles = ({ kinds }: Project): WorkedOutFile[] =>
  kinds.flatMap(({ workedOut = [] }) => workedOut);

function checkKeys(project: Project, target: Target): void {
  const known = [
    ...project.settings.registry.keys(),
    'rules',
    ...workedOutFiles(project).map(({ name }) => name),
  ];
  for (const key of Object.keys({ ...target.fileNames, ...target.exportNames, ...target.gameSchemas })) {
    if (!known.includes(key))
      refuse(target, `there is no kind ${quoted(key)}.${didYouMean(nearest(key, known))}`);
  }
}

function exportNames(datasets: readonly Dataset[], target: Target, isModule: boolean): string[] {
  const names = datasets.map(
    ({ name }) => getOwn(target.exportNames, name) ?? (isModule ? camelCase(name) : name),
  );
  for (const [at, name] of names.entries()) {
    if (isModule && (!isIdentifier(name) || name === 'Types'))
      refuse(target, `${quoted(name)} cannot be the name of an export.`);
    if (names.indexOf(name) !== at) refuse(target, `two things are exported as ${quoted(name)}.`);
  }
  return names;
}

/** The files that hold some datasets under one name: JSON, YAML, a module, or a module with its declarations. */
function dataFiles(
  stem: string,
  datasets: readonly Dataset[],
  target: Target,
  types: TypeDeclarations | undefined,
): [string, string][] {
  const { format = 'json' } = target;
  const names = exportNames(datasets, target, format === 'js' || format === 'ts');
  const values = datasets.map((dataset) => shaped(dataset, target));
  if (format === 'json' || format === 'yaml') {
    const value = target.bundle ? Object.fromEntries(names.map((name, at) => [name, values[at]])) : values[0];
    return [
      [`${stem}.${format}`, format === 'yaml' ? printedYaml(value, target) : `${printed(value, target)}\n`],
    ];
  }
  const typed = datasets.map(
    (dataset, at) => `${names[at]}${types ? `: ${types.typeOfDataset(dataset, target)}` : ''}`,
  );
  const body = values
    .map(
      (value, at) =>
        `export const ${(format === 'ts' ? typed : names)[at]} = ${asExpression(printed(value, target))};\n`,
    )
    .join('');
  if (format === 'ts') return [[`${stem}.ts`, EXPORT_BANNER + (types ? TYPES_IMPORT : '') + body]];
  const declarations =
    EXPORT_BANNER + TYPES_IMPORT + typed.map((each) => `export declare const ${each};\n`).join('');
  return [
    [`${stem}.js`, EXPORT_BANNER + body],
    ...(types ? [[`${stem}.d.ts`, declarations] satisfies [string, string]] : []),
  ];
}

function schemaText({ schema, records }: Dataset, target: Target): string | undefined {
  const keyed =
    records && isKeyed(records.kind, target)
      ? map(records.kind.plural, 'By id.', text('Id'), records.schema)
      : schema;
  return keyed && printFile(toJsonSchema(keyed));
}

/** Every file of a target but its manifest, by name. `content` has been through `forTarget`. */
export function renderTarget(
  project: Project,
  content: readonly Dataset[],
  target: Target,
): Map<string, string> {
  checkKeys(project, target);
  const asked = workedOutFiles(project)
    .filter(({ option }) => getOwn<unknown>(target, option))
    .map((file): Dataset => ({ name: file.name, type: file.type, value: file.value(project) }));
  const datasets = [...content, ...asked.filter(({ type }) => type)];
  const types = target.types ? new TypeDeclarations(project, content) : undefined;
  const stemOf = ({ name }: Dataset): string => getOwn(target.fileNames, name) ?? name;
  const files = [
    ...(target.bundle
      ? dataFiles(target.bundle, datasets, target, types)
      : datasets.flatMap((dataset) => dataFiles(stemOf(dataset), [dataset], target, types))),
    ...asked
      .filter(({ type }) => !type)
      .map((dataset): [string, string] => [`${stemOf(dataset)}.json`, `${printed(dataset.value, target)}\n`]),
  ];
  for (const language of project.settings.languages?.targets ?? []) {
    const texts = {
      name: 'texts',
      type: TEXTS_TYPE,
      value: exportedTexts(project, content, target, language),
    };
    files.push(
      ...dataFiles(`texts.${language}`, [texts], { ...target, bundle: undefined, exportNames: {} }, types),
    );
  }
  if (types)
    files.push([target.format === 'ts' ? 'types.ts' : 'types.d.ts', `${EXPORT_BANNER}\n${types.toString()}`]);
  for (const dataset of target.schemas ? content : [])
    files.push([`${stemOf(dataset)}.schema.json`, schemaText(dataset, target) ?? '']);

  const taken = new Set([MANIFEST_FILE]);
  for (const [name] of files) {
    if (!/^\w[\w.-]*$/.test(name) || idFault(name.split('.')[0] ?? ''))
      refuse(target, `${quoted(name)} cannot be a file's name. Use letters, digits, \`_\`, \`-\` and \`.\`.`);
    if (taken.has(name.toLowerCase())) refuse(target, `two files would be called ${quoted(name)}.`);
    taken.add(name.toLowerCase());
  }
  return new Map(files);
}
