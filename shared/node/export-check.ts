import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { posix } from 'node:path';
import { toJsonSchema } from '../../schemas/fields/json-schema';
import { formatPath, getOwn, valueAt, type Json, type Path } from '../../schemas/base/json-value';
import type { Dataset, Target } from '../tools/export/datasets';
import { Failure, messageOf, type ReportedProblem } from '../base/failure';
import { Locator } from '../base/json/locate';
import type { Entry } from '../core/project/entry';
import { pluralize, quoted } from '../base/wording';
import { compileGameSchema, describesList } from './game-schema';

// ajv compiles with `eval`, which the window forbids, so these checks run in the host.

const MOST_PROBLEMS = 200;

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

/** A game's schema describes one record, or the list of them. */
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
      ...faultsOf(dataset, isValid, written, describesList(isValid) ? 'whole' : 'item').slice(
        0,
        MOST_PROBLEMS,
      ),
    );
  }
  refuseFaults(problems);
}
