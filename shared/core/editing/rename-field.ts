/** Gives an own field or a formula another key, in its declaration and wherever the project names it. */
import { isObject, samePath, valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { groupInside } from '../../../schemas/fields/extend';
import { expectations } from '../../../schemas/kinds/expectations';
import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { Failure } from '../../base/failure';
import { listAt, textAt } from '../../base/json/loose';
import { quoted } from '../../base/wording';
import { figureNamed } from '../figures/names';
import type { Entry } from '../project/entry';
import { isPlainName } from '../project/formula-names';
import type { Kind } from '../project/kind';
import { keyFault } from '../project/own-fields';
import type { Project } from '../project/project';
import { kindDeclarationPath } from './declare';
import { agreed, formulaMentions } from './formula-mentions';
import { rewordAll, unreadableWarning, type FieldLocation } from './mentions';
import type { Rename } from './rename';

/** The keys that lead to a field. Lists add none, and null stands for any key of a map. */
type Route = readonly (string | null)[];

/** A place that names the field, with what it is to hold instead. */
interface Naming extends FieldLocation {
  isKey: boolean;
  spell: (to: string) => string;
}

const itemsAt = (value: Json | undefined, path: Path): Path[] =>
  listAt(value, ...path).map((_, at) => [...path, at]);

function routeTo(settings: Json | undefined, declaration: Path): Route {
  return declaration.flatMap((step, at): Route => {
    const path = declaration.slice(0, at + 1);
    if (step === 'item') return textAt(settings, ...path.slice(0, -1), 'type') === 'map' ? [null] : [];
    const key = at >= 2 && typeof step === 'number' ? textAt(settings, ...path, 'key') : undefined;
    const inside = textAt(settings, ...path, 'inside');
    return key === undefined ? [] : [...(inside ? inside.split('.') : []), key];
  });
}

const follows = (keys: readonly string[], route: Route): boolean =>
  keys.length === route.length && route.every((key, at) => key === null || key === keys[at]);

function pathsAlong(value: Json | undefined, route: Route, path: Path = []): Path[] {
  const [key, ...rest] = route;
  if (key === undefined) return [path];
  if (Array.isArray(value)) return value.flatMap((item, at) => pathsAlong(item, route, [...path, at]));
  if (!isObject(value)) return [];
  const keys = key === null ? Object.keys(value) : Object.hasOwn(value, key) ? [key] : [];
  return keys.flatMap((each) => pathsAlong(value[each], rest, [...path, each]));
}

/** The dotted paths in the settings that lead through the field: `inside`, and the parts of a drop list. */
function namingsInSettings(entry: Entry, kind: string, route: Route): Naming[] {
  const declared = kindDeclarationPath(entry.value, kind);
  const under = (key: string): Path[] => (declared ? itemsAt(entry.value, [...declared, key]) : []);
  const dotted = (path: Path, start: readonly string[] = []): Naming[] => {
    const keys = textAt(entry.value, ...path)?.split('.') ?? [];
    const at = route.length - 1 - start.length;
    if (at < 0 || !follows([...start, ...keys].slice(0, route.length), route)) return [];
    return [{ entry, path, isKey: false, spell: (to) => keys.with(at, to).join('.') }];
  };
  return [
    ...[...under('fields'), ...itemsAt(entry.value, [OWN_FIELDS, kind])].flatMap((path) =>
      dotted([...path, 'inside']),
    ),
    ...under('drops').flatMap((path) => [
      ...dotted([...path, 'list']),
      ...['item', 'chance', 'min', 'max'].flatMap((key) =>
        dotted([...path, key], textAt(entry.value, ...path, 'list')?.split('.')),
      ),
    ]),
  ];
}

function pinsOf({ catalog }: Project, kind: string, name: string): Naming[] {
  return catalog.all(expectations.name).flatMap((entry) => {
    const [of, kindName, figure] = ['of', 'kind', 'name'].map((key) => textAt(entry.value, 'subject', key));
    const isPin = of === 'figure' && kindName === kind && figure === name;
    return isPin ? [{ entry, path: ['subject', 'name'], isKey: false, spell: (to: string) => to }] : [];
  });
}

/** Whether the declaration only lets a built-in reference name more kinds. That field is not the project's to rename. */
function isBuiltIn({ kinds }: Project, kind: Kind, route: Route): boolean {
  const field = kind.own ? undefined : kinds.find(({ name }) => name === kind.name)?.field;
  const group = field && groupInside(field, route.slice(0, -1).map(String));
  return Object.hasOwn(group?.fields ?? {}, String(route.at(-1)));
}

/** `path` leads to a `key` in the settings. There is no rename for a declaration that is not in force. */
export function fieldRename(project: Project, path: Path): Rename | undefined {
  const { catalog, settings, settingsEntry } = project;
  const written = settingsEntry?.value;
  const kindName = path[0] === OWN_KINDS ? textAt(written, ...path.slice(0, 2), 'name') : String(path[1]);
  const [kind, from] = [settings.registry.get(kindName ?? ''), textAt(written, ...path)];
  const declaration = path.slice(0, -1);
  const route = routeTo(written, declaration);
  const isRefused = settings.declarationFaults.some((fault) => samePath(fault.path, path));
  if (!settingsEntry || !kind || !from || isRefused || isBuiltIn(project, kind, route)) return undefined;

  const isFormula = textAt(written, ...declaration, 'type') === 'formula';
  const records = catalog.all(kind.name);
  const held = (isFormula ? [] : records).flatMap((entry) =>
    pathsAlong(entry.value, route).map((at): Naming => ({ entry, path: at, isKey: true, spell: (to) => to })),
  );
  const namings = [
    ...(isFormula ? pinsOf(project, kind.name, from) : namingsInSettings(settingsEntry, kind.name, route)),
    ...held,
  ];
  const formulas = formulaMentions(project, (use) =>
    use.type === 'field' && use.name === from
      ? agreed(
          use.reaches.map((each) => (each.kind === kind.name && follows(each.keys, route) ? 'yes' : 'no')),
        )
      : 'no',
  );
  const obstacle = held.some(({ entry }) => entry.link)
    ? `The game's own files hold ${quoted(from)}, and its code may read it. Rename it there, and then change the declaration and what is listed here.`
    : unreadableWarning(project, from, 'A rename');

  const isDeclared = (to: string): boolean =>
    itemsAt(written, declaration.slice(0, -1)).some((each) =>
      samePath(routeTo(written, each).map(String), route.with(-1, to).map(String)),
    ) ||
    isBuiltIn(project, kind, route.with(-1, to)) ||
    (route.length === 1 && (Object.hasOwn(kind.field.fields, to) || figureNamed(kind, to) !== undefined));
  const whyNot = (to: string): string | undefined => {
    if (to === from) return undefined;
    if (isDeclared(to)) return `There is already a field or figure ${quoted(to)} here.`;
    const crowded = isFormula
      ? records.find(({ value }) => valueAt(value, [to]) !== undefined)
      : held.find(({ entry, path: at }) => valueAt(entry.value, at.with(-1, to)) !== undefined)?.entry;
    if (crowded) return `${crowded.draft.path} already has something under ${quoted(to)}.`;
    if (formulas.rewritten.length > 0 && to !== '' && !isPlainName(to))
      return `A formula could not name ${quoted(to)}. Use letters, digits and \`_\`, with no digit first.`;
    return keyFault(to);
  };
  return {
    what: isFormula ? 'formula' : 'field',
    from,
    uses: [...formulas.rewritten, ...namings],
    leftAlone: formulas.listed,
    obstacle,
    whyNot,
    apply(transaction, to) {
      const refusal = whyNot(to) ?? obstacle;
      if (refusal !== undefined) throw new Failure(refusal);
      const places = namings.map(({ spell, ...place }) => ({ ...place, value: spell(to) }));
      rewordAll(transaction, [{ entry: settingsEntry, path, isKey: false, value: to }, ...places]);
      formulas.apply(transaction, to);
    },
  };
}
