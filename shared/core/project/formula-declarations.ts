/** Turns the formula fields and the checks that a project declares into parts of its kinds. */
import { getOwn, isObject, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { either, flag, number, text } from '../../../schemas/fields';
import type { z } from '../../../schemas/base/zod';
import { extended } from '../../../schemas/fields/extend';
import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { OWN_CHECKS } from '../../../schemas/settings/own-checks';
import { project } from '../../../schemas/settings/project';
import { listAt } from '../../base/json/loose';
import { parseFormula } from '../../base/parse-formula';
import { didYouMean, nearest, quoted } from '../../base/wording';
import type { Formula } from '../../rules/formula';
import { codes } from '../problems/codes';
import type { Finding } from '../problems/problem';
import type { FigureGroup } from './figure-group';
import { namesIn } from './formula-names';
import { formulaResult, readsOf, type FormulaResult } from './formula-results';
import type { FormulaField, Kind, OwnCheck, Registry } from './kind';
import { keyFault, nonBlankText } from './own-fields';
import { labelFromKey } from '../labels/option-words';

/** A formula that parses, with its place in the settings. A check's has no `field`. */
export interface WrittenFormula {
  kind: string;
  path: Path;
  text: string;
  tree: Formula;
  field?: FormulaField;
}

const exportedValue = (label: string): z.ZodType =>
  either(label, 'Worked out by a formula.', [
    number('Number'),
    text('Text'),
    flag('Yes or no', ''),
  ]).nullable();

const objectsIn = (list: Json | undefined, path: Path): [JsonObject, Path][] =>
  listAt(list).flatMap((item, at): [JsonObject, Path][] => (isObject(item) ? [[item, [...path, at]]] : []));

function figureGroupOf({ key, label, unit, tree }: FormulaField): FigureGroup<FormulaResult, FormulaResult> {
  return {
    read: ({ project: { catalog } }, entry) => formulaResult(catalog, entry, key),
    run: (result) => result,
    figures: [
      {
        name: key,
        label,
        unit,
        absent: '—',
        needsValue: true,
        value: ({ value, refusal }) =>
          typeof value === 'string' ? { value: null, text: value } : { value, detail: refusal },
        inputs: (catalog, entry) => (tree ? readsOf(catalog, entry, tree) : []),
      },
    ],
  };
}

/** The formula fields that a formula reads. Its own value in the previous record is no cycle, and is left out. */
function neededBy(registry: Registry, { kind, tree, field: self }: WrittenFormula): FormulaField[] {
  return namesIn(registry, kind, tree).uses.flatMap((use) =>
    (use.type === 'field' ? use.reaches : []).flatMap((reach) => {
      const field =
        reach.keys.length === 1 ? registry.get(reach.kind)?.formulas?.get(reach.keys[0] ?? '') : undefined;
      if (!field || field !== self || use.type !== 'field' || !use.ofPrevious) return field ?? [];
      field.isRunning = true;
      return [];
    }),
  );
}

/** Takes the tree from each formula that depends on itself, and says through what. */
function breakCycles(registry: Registry, written: readonly WrittenFormula[]): Finding[] {
  const needs = new Map(written.map((each) => [each.field, neededBy(registry, each)]));
  return written.flatMap(({ field, path }): Finding[] => {
    if (!field) return [];
    const trails = new Map((needs.get(field) ?? []).map((next) => [next, [field.key, next.key]]));
    for (const [each, trail] of trails)
      for (const next of needs.get(each) ?? []) if (!trails.has(next)) trails.set(next, [...trail, next.key]);
    const ring = trails.get(field);
    if (!ring) return [];
    field.tree = undefined;
    return [
      {
        code: 'bad-formula',
        path,
        message: `This formula depends on itself: ${ring.slice(0, 10).join(' → ')}.`,
      },
    ];
  });
}

export function declaredFormulas(
  kinds: Registry,
  settings: JsonObject,
): { registry: Registry; formulas: WrittenFormula[]; faults: Finding[] } {
  const registry = new Map(kinds);
  const [formulas, faults]: [WrittenFormula[], Finding[]] = [[], []];
  const refuse = (path: Path, message: string, atKey?: boolean): unknown =>
    faults.push({ code: 'bad-declaration', path, message, atKey });
  const parse = (
    kind: Kind,
    source: Json | undefined,
    path: Path,
    field?: FormulaField,
  ): Formula | undefined => {
    if (typeof source !== 'string') return undefined;
    const { tree, fault } = parseFormula(source);
    if (fault)
      faults.push({
        code: 'bad-formula',
        path,
        message: `At character ${fault.at[0] + 1}: ${fault.message}`,
      });
    else formulas.push({ kind: kind.name, path, text: source, tree, field });
    return tree;
  };

  const addField = (name: Json | undefined, [declaration, path]: [JsonObject, Path]): void => {
    const { type, key, label, help, unit, exported, formula } = declaration;
    const kind = typeof name === 'string' && name !== project.name ? registry.get(name) : undefined;
    if (!kind || type !== 'formula' || typeof key !== 'string') return;
    const isTaken =
      getOwn(kind.field.fields, key) ??
      kind.figures?.some((group) => group.figures.some((each) => each.name === key));
    const fault = keyFault(key) ?? (isTaken && `There is already a field or figure ${quoted(key)} here.`);
    if (fault) return void refuse([...path, 'key'], fault);
    const field: FormulaField = {
      key,
      text: nonBlankText(formula) ?? '',
      path: [...path, 'formula'],
      help: nonBlankText(help),
      label: nonBlankText(label) ?? labelFromKey(key),
      unit: nonBlankText(unit),
      exported: exported === true,
    };
    field.tree = parse(kind, formula, field.path, field);
    registry.set(kind.name, {
      ...kind,
      formulas: new Map(kind.formulas).set(key, field),
      figures: [...(kind.figures ?? []), figureGroupOf(field)],
      exportSchema: field.exported
        ? extended(kind.exportSchema, [], { [key]: exportedValue(field.label) })
        : kind.exportSchema,
    });
  };
  for (const [kind, path] of objectsIn(settings[OWN_KINDS], [OWN_KINDS]))
    for (const each of objectsIn(kind.fields, [...path, 'fields'])) addField(kind.name, each);
  const [fields, checks] = [settings[OWN_FIELDS], settings[OWN_CHECKS]].map((each) =>
    Object.entries(isObject(each) ? each : {}),
  );
  for (const [name, list] of fields ?? [])
    for (const each of objectsIn(list, [OWN_FIELDS, name])) addField(name, each);

  for (const [name, list] of checks ?? []) {
    const kind = name === project.name ? undefined : registry.get(name);
    if (!kind) {
      refuse(
        [OWN_CHECKS, name],
        `There is no kind ${quoted(name)}.${didYouMean(nearest(name, registry.keys()))}`,
        true,
      );
      continue;
    }
    const ownChecks = objectsIn(list, [OWN_CHECKS, name]).flatMap(
      ([{ code, holds, message, severity }, path]): OwnCheck[] => {
        const tree = parse(kind, holds, [...path, 'holds']);
        if (!tree || typeof code !== 'string' || code === '') return [];
        if (Object.hasOwn(codes, code))
          return (refuse([...path, 'code'], `${quoted(code)} is one of Lorewright's own codes.`), []);
        const level = severity === 'error' || severity === 'advice' ? severity : 'warning';
        return [
          {
            code,
            tree,
            severity: level,
            message: nonBlankText(message) ?? `${quoted(holds as string)} does not hold.`,
          },
        ];
      },
    );
    registry.set(name, { ...kind, ownChecks });
  }
  return { registry, formulas, faults: [...faults, ...breakCycles(registry, formulas)] };
}
