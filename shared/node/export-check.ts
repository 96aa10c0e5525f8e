import { Ajv, type AnySchemaObject, type ErrorObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { posix } from 'node:path';
import { toJsonSchema } from '../../schemas/fields/json-schema';
import { formatPath, isObject, getOwn, valueAt, type Json, type Path } from '../../schemas/base/json-value';
import type { Dataset, Target } from '../tools/export/datasets';
import { Failure, messageOf } from '../base/failure';
import { Locator } from '../base/json/locate';
import { parseJson } from '../base/json/parse';
import type { Entry } from '../core/project/entry';
import type { ReportedProblem } from '../base/failure';
import { pluralize, quoted } from '../base/wording';
import { readProjectFile } from './read-files';

// ajv compiles with `eval`, which the window forbids, so these checks run in the host.

const MOST_PROBLEMS = 200;
/** Gives a game's schemas an address, against which their `$ref`s to each other resolve. */
const BASE = 'project:/';

function pathOf({ instancePath, params }: ErrorObject, value: Json): Path {
  const path: (string | number)[] = [];
  for (const step of instancePath.split('/').slice(1)) {
    path.push(
      Array.isArray(valueAt(value, path)) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'),
    );
  }
  const named: unknown = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  return typeof named === 'string' ? [...path, named] : path;
}

function problemAt(
  source: Entry | undefined,
  path: Path,
  error: ErrorObject,
  schemaName: string,
): ReportedProblem {
  const { line, column } = new Locator(source?.draft.text ?? '').atPath(path);
  const message = `By ${schemaName}, ${error.instancePath === '' ? 'the record' : 'this'} ${error.message ?? 'is wrong'}.`;
  return {
    severity: 'error',
    code: 'export-schema',
    file: source?.draft.path ?? 'project.json',
    line,
    column,
    path: formatPath(path),
    message,
  };
}

/** Checks a dataset as a whole, or item by item, and locates each fault in the record that it came from. */
function faultsOf(
  { name, value, records }: Dataset,
  isValid: ValidateFunction,
  schemaName: string,
  describes: 'whole' | 'item',
): ReportedProblem[] {
  const errorsIn = (checked: Json): ErrorObject[] =>
    isValid(checked) ? [] : (isValid.errors ?? []).slice(0, MOST_PROBLEMS);
  if (records && describes === 'item') {
    return (value as Json[]).flatMap((item, at) =>
      errorsIn(item).map((error) => problemAt(records.sources[at], pathOf(error, item), error, schemaName)),
    );
  }
  return errorsIn(value as Json).map((error) => {
    const [first, ...rest] = pathOf(error, value as Json);
    const source = typeof first === 'number' ? records?.sources[first] : undefined;
    return problemAt(source, source ? rest : [name, ...pathOf(error, value as Json)], error, schemaName);
  });
}

function refuseFaults(problems: ReportedProblem[]): void {
  if (problems.length === 0) return;
  throw new Failure(
    `Nothing was exported: the output would break a schema in ${pluralize(problems.length, 'place')}.`,
    'content',
    problems.slice(0, MOST_PROBLEMS),
  );
}

/** A second opinion on what is about to be written, against the published export schemas. */
export function checkPublishedSchemas(datasets: readonly Dataset[]): void {
  const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
  refuseFaults(
    datasets.flatMap((dataset) =>
      dataset.schema
        ? faultsOf(
            { ...dataset, value: dataset.promised ?? dataset.value },
            ajv.compile(toJsonSchema(dataset.schema)),
            'the export schema',
            'whole',
          )
        : [],
    ),
  );
}

function readSchema(root: string, path: string): AnySchemaObject {
  const file = readProjectFile(root, path);
  const { value, fault } = file?.fault
    ? { value: undefined, fault: file.fault }
    : parseJson(file?.text ?? '');
  if (!isObject(value))
    throw new Error(
      file
        ? `${path}: ${fault?.message ?? 'A schema must be an object.'}`
        : `The project has no file ${path}.`,
    );
  return value;
}

async function compileGameSchema(root: string, path: string): Promise<ValidateFunction> {
  const schema = readSchema(root, path);
  const dialect = String(schema.$schema);
  const Dialect = dialect.includes('2020-12') ? Ajv2020 : dialect.includes('2019-09') ? Ajv2019 : Ajv;
  const ajv = new Dialect({
    strict: false,
    allErrors: true,
    logger: false,
    async loadSchema(address) {
      if (!address.startsWith(BASE))
        throw new Error(`It refers to ${address}, and only files in the project are read.`);
      return asLocal(readSchema(root, decodeURIComponent(address.slice(BASE.length))), address);
    },
  });
  addFormats(ajv);
  return ajv.compileAsync(asLocal(schema, BASE + encodeURI(path)));
}

/** A schema's own `$id` is usually a web address, which would send its relative `$ref`s there. */
function asLocal({ $schema: _dialect, ...schema }: AnySchemaObject, address: string): AnySchemaObject {
  return { ...schema, $id: address };
}

/** A game's schema describes one record or, when its type is `array`, the list of them. */
export async function checkGameSchemas(
  root: string,
  datasets: readonly Dataset[],
  target: Target,
): Promise<void> {
  const problems: ReportedProblem[] = [];
  for (const dataset of datasets) {
    const written = getOwn(target.gameSchemas, dataset.name);
    if (written === undefined) continue;
    const isValid = await compileGameSchema(root, posix.normalize(written)).catch((error: unknown) => {
      throw new Failure(
        `Nothing was exported: the schema ${quoted(written)} cannot be used. ${messageOf(error)}`,
      );
    });
    problems.push(
      ...faultsOf(
        dataset,
        isValid,
        written,
        valueAt(isValid.schema as Json, ['type']) === 'array' ? 'whole' : 'item',
      ).slice(0, MOST_PROBLEMS),
    );
  }
  refuseFaults(problems);
}
