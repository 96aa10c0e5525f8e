import { findNodeAtLocation, getLocation, getNodeValue, parseTree } from 'jsonc-parser';
import type { Field } from '../../schemas/fields/descriptor';
import { fieldAt } from '../../schemas/fields/walk';
import { valueAt, type Json, type Path } from '../../schemas/base/json-value';
import type { Entry } from '../../shared/core/project/entry';
import { targetOf } from '../../shared/core/project/references';
import { currentWorkspace } from '../state/app-state';
import { kindsOfMention, recordMention } from '../../shared/core/project/read-fields';

/** What stands at an offset of a record's text, which may be half typed. */
export interface Spot {
  record: Json | undefined;
  path: Path;
  isKey: boolean;
  /** The text or key under the cursor, with its quotes. */
  token?: { offset: number; length: number };
  field?: Field;
  parent?: Field;
}

export function spotAt(entry: Entry, text: string, offset: number): Spot | undefined {
  // The tolerant parser recurses, so a text that is over the nesting limit is left alone.
  if (entry.findings.some(({ code }) => code === 'over-limit') && !entry.value) return undefined;
  const tree = parseTree(text);
  const record = tree && (getNodeValue(tree) as Json);
  const { path, isAtPropertyKey: isKey, previousNode } = getLocation(text, offset);
  const node = previousNode ?? (isKey || !tree ? undefined : findNodeAtLocation(tree, path));
  const isUnder =
    node &&
    node.type !== 'object' &&
    node.type !== 'array' &&
    offset >= node.offset &&
    offset <= node.offset + node.length;
  return {
    record,
    path,
    isKey,
    token: isUnder ? node : undefined,
    field: fieldAt(entry.kind.field, record, path),
    parent: fieldAt(entry.kind.field, record, path.slice(0, -1)),
  };
}

/** The record that the text under the cursor names. */
export function referenceAt({
  field,
  record,
  path,
  isKey,
  token,
}: Spot): { kind: string; id: string } | undefined {
  const mention =
    field && token && !isKey ? recordMention(field, valueAt(record, path) ?? null, path, false) : undefined;
  if (!mention) return undefined;
  const target = targetOf(currentWorkspace().project.catalog, kindsOfMention(mention), mention.name);
  return { kind: target?.kind.name ?? mention.of, id: mention.name };
}
