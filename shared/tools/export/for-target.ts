import type { JsonObject } from '../../../schemas/base/json-value';
import { spareKeyField } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import type { Dataset, Target } from './datasets';
import { exportListSchema } from './export-schemas';
import { schemaWithId } from './exported-ids';
import { movedRecord, movedSchema, undoingMoves } from './undo-remaps';

/** Records that are known by position have no id to stand under, so they are always a list. */
export function isKeyed(kind: Kind, target: Target): boolean {
  return target.shape === 'byId' && kind.knownBy !== 'position';
}

/** A dataset with its records' fields as one target writes them. */
export function forTarget(project: Project, dataset: Dataset, target: Target): Dataset {
  if (!dataset.records) return dataset;
  const { kind, sources } = dataset.records;
  let { schema } = dataset.records;
  let list = dataset.value as JsonObject[];
  // A list has no keys, and without them nothing could tell which record a reference means.
  const keyField = isKeyed(kind, target) ? undefined : spareKeyField(kind, list);
  if (keyField !== undefined) {
    list = list.map((record, at) => ({ [keyField]: sources[at]?.writtenId ?? null, ...record }));
    schema = schemaWithId(kind, sources, keyField);
  }
  const moves = target.undoRemaps ? undoingMoves(project, kind) : [];
  if (moves.length > 0) {
    list = list.map((record, at) => movedRecord(record, moves, sources[at]?.draft.path ?? '') as JsonObject);
    schema = movedSchema(schema, moves);
  }
  return {
    ...dataset,
    value: list,
    schema: exportListSchema(kind, schema),
    records: { kind, sources, schema },
  };
}
