import { idFromName } from '../../../schemas/base/ids';
import { Failure, orFailure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { replacing } from '../../core/project/dialect';
import { spareKeyField } from '../../core/project/identity';
import { inferDeclarations } from '../../core/project/infer-fields';
import { wordsOfKey } from '../../core/project/infer-references';
import type { Kind } from '../../core/project/kind';
import { bareKind, kindNameFault } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import { ImportCollector } from './collector';
import type { FoundRecord } from './find-records';
import { declaredIdentity, identityOf, type TableIdentity } from './find-table';
import { emptyPlan, type ImportOptions, type ImportPlan } from './plan';
import { planImport } from './plan-import';
import { takeSources } from './take-sources';
import type { ImportSource } from './sources';
import { idKeyIn, writtenId } from './table-shapes';
import { proposeDrops } from '../../core/project/drops';

function checkName({ settings, catalog }: Project, name: string): void {
  const fault = kindNameFault(name, settings.registry.values());
  if (fault) throw new Failure(fault, 'call');
  if (!settings.readable) throw new Failure('Repair project.json first, so that a kind can be declared.');
  if (catalog.handlesOf(name).length > 0)
    throw new Failure(
      `The built-in kind ${quoted(name)} has records, so a new kind needs another name.`,
      'call',
    );
}

function identityFor(found: readonly FoundRecord[], { idField, mapping }: ImportOptions): TableIdentity {
  if ([...(mapping?.values() ?? [])].includes(idField ?? 'id')) return { idField: idField ?? 'id' };
  const identity = idField === undefined ? identityOf(found) : identityByField(found, idField);
  const target = identity.knownBy ? undefined : mapping?.get(identity.idField);
  if (target === undefined) return identity;
  if (!/^[^.[]+$/.test(target))
    throw new Failure(
      'The field that records are known by cannot be left out, or moved into a group.',
      'call',
    );
  return { idField: target };
}

function identityByField(found: readonly FoundRecord[], idField: string): TableIdentity {
  const [spelt] = found.flatMap(({ object }) => idKeyIn(object, idField) ?? []);
  if (spelt === undefined && found.length > 0)
    throw new Failure(`No record has a field ${quoted(idField)} to be known by.`, 'call');
  return { idField: spelt ?? idField };
}

/** A field that tells all the records apart and is named as ids are, spelt as the file has it. */
function likelyIdField(found: readonly FoundRecord[]): string | undefined {
  const keys = [...(found[0]?.object.fields.keys() ?? [])];
  const leading = keys.slice(0, 1).filter((key) => wordsOfKey(key).at(-1) === 'id');
  const named = ['slug', 'key', 'code', 'name', 'title'].flatMap((name) =>
    keys.filter((key) => key.toLowerCase() === name),
  );
  return [...leading, ...named].find(
    (key) => new Set(found.flatMap(({ object }) => writtenId(object, key) ?? [])).size === found.length,
  );
}

function describeIdentity(
  identity: TableIdentity,
  found: readonly FoundRecord[],
  keyField: string | undefined,
): string {
  if (!identity.knownBy) return `known by ${quoted(identity.idField)}`;
  if (identity.knownBy === 'key')
    return `known by their keys, which a ${quoted('byId')} export keeps${keyField ? ` and a list export writes as ${quoted(keyField)}` : ''}`;
  const better = likelyIdField(found);
  return `known by position${better ? `, though ${quoted(better)} could be their id field` : ''}`;
}

/** Works out a kind from any records, and what importing them as that kind would do. An own kind that exists is used. */
export function planNewKind(
  project: Project,
  name: string,
  sources: readonly ImportSource[],
  given: ImportOptions = {},
): { kind: Kind; plan: ImportPlan } {
  const options = { ...given, anyShape: true };
  const existing = project.settings.registry.get(name);
  if (existing?.own) {
    const plan = planImport(project, existing, sources, given);
    plan.notes.unshift(
      `The project has the kind ${quoted(name)} already, and its declaration stays as it is.`,
    );
    return { kind: existing, plan };
  }
  const survey = new ImportCollector(project, bareKind(name), options, 'surveyed');
  const identity = orFailure(() => {
    checkName(project, name);
    takeSources(survey, sources);
    return identityFor(survey.found, options);
  });
  if (identity instanceof Failure) return { kind: survey.kind, plan: { ...emptyPlan(), refusal: identity } };
  const declaration = { name, ...declaredIdentity(identity) };
  const kind = bareKind(name, declaration);
  const idField = given.idField === undefined ? undefined : identity.idField;
  const plan = planImport(project, kind, sources, { ...options, idField }, 'new');
  if (plan.added.length === 0) {
    if (plan.skipped.length === 0)
      plan.refusal ??= new Failure('There are no records to work out a kind from.');
    return { kind, plan };
  }
  const records = plan.added.map(({ value }) => replacing(value, '$editor'));
  const fields = inferDeclarations(project, name, records, {
    ...(identity.knownBy ? { ids: plan.added.map(({ id }) => id) } : identity),
    findPictures: given.findPictures,
    otherIds: new Map([[name, plan.added.flatMap(({ keys = [] }) => keys)]]),
  });
  plan.newKind = { ...declaration, fields, ...proposeDrops(records, fields) };
  plan.notes.unshift(
    `Declares the kind ${quoted(name)}${existing ? ', in place of the built-in one' : ''}. Its records are ${describeIdentity(identity, survey.found, spareKeyField(kind, records))}.`,
  );
  return { kind, plan };
}

/** A free name for a new kind, after the file or its folder. */
export function suggestedKindName({ settings }: Project, [source]: readonly ImportSource[]): string {
  const stem =
    idFromName((source?.isInFolder ? source.file.split('/')[0] : source?.fileKey) ?? '') || 'things';
  const isFree = !settings.registry.has(stem) && !kindNameFault(stem, settings.registry.values());
  return isFree ? stem : `own_${stem}`;
}
