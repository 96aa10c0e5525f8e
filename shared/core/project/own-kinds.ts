import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { idFault } from '../../../schemas/base/ids';
import { isObject, getOwn, valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { defineKind, type IdRules } from '../../../schemas/fields/kind';
import { withWideIds } from '../../../schemas/fields/wide-ids';
import { project } from '../../../schemas/settings/project';
import { listAt, textsAt } from '../../base/json/loose';
import type { Finding } from '../problems/problem';
import { quoted, singularOf } from '../../base/wording';
import type { Kind, Registry } from './kind';
import { FieldDeclarations, keyFault, nonBlankText } from './own-fields';
import { withDrops } from './drops';
import { labelFromKey } from '../labels/option-words';

const RESERVED = new Map([
  ['rules', 'the export writes rules.json'],
  ['manifest', 'the export writes manifest.json'],
  ['project', 'it names the settings'],
  ['export', 'the export is written to that folder'],
]);

/** Says why a name cannot be an own kind's. It may be a built-in kind's, which it then replaces. */
export function kindNameFault(
  name: string,
  others: Iterable<Pick<Kind, 'name' | 'own'>>,
): string | undefined {
  if (name === '') return 'A kind needs a folder name.';
  if (idFault(name) !== undefined)
    return `${quoted(name)} cannot be a folder on every system. Use up to 100 letters, digits, \`_\` and \`-\`, with no \`-\` first and no device name such as \`con\`.`;
  const reason = RESERVED.get(name.toLowerCase());
  if (reason) return `${quoted(name)} is reserved, because ${reason}.`;
  const rival = [...others].find((kind) => kind.name.toLowerCase() === name.toLowerCase());
  if (!rival || (rival.name === name && !rival.own)) return undefined;
  return `There is already a kind ${quoted(rival.name)}${rival.name === name ? '' : ', and names that differ only in case clash'}.`;
}

/** Says why a declaration's `idField` cannot be used. */
function idFieldFault({ idField, knownBy }: JsonObject): string | undefined {
  if (typeof idField !== 'string') return undefined;
  return knownBy === undefined ? keyFault(idField) : 'A kind has `idField` or `knownBy`, not both.';
}

function idRulesOf(declaration: JsonObject): IdRules {
  const { idField, knownBy } = declaration;
  if (knownBy === 'key' || knownBy === 'position') return { knownBy };
  return typeof idField === 'string' && !idFieldFault(declaration) ? { idField } : {};
}

/** A kind with no field but its id. */
export function bareKind(name: string, declaration: JsonObject = {}): Kind {
  const plural = nonBlankText(declaration.plural) ?? labelFromKey(name);
  const declared = nonBlankText(declaration.singular);
  // Exported types and schemas are named by this cruder rule, and games compile against those names.
  const typeName = declared ?? plural.replace(/(?<=..[^s])s$/, '');
  const kind = defineKind({
    name,
    singular: typeName,
    plural,
    about: nonBlankText(declaration.about) ?? "One of this project's own kinds.",
    section: 'Your own',
    ships: declaration.exported !== false,
    own: true,
    fields: {},
  });
  return { ...withWideIds(kind, idRulesOf(declaration)), singular: declared ?? singularOf(plural), typeName };
}

function withTitle(kind: Kind): Kind {
  const titleField = ['name', 'title'].find((key) => getOwn(kind.field.fields, key)?.type === 'text');
  return kind.own ? { ...kind, titleField } : kind;
}

/** The built-in kinds with all that the settings declare, and why any declaration was left out. */
export function declaredKinds(
  builtIn: readonly Kind[],
  settings: JsonObject,
  numbered: readonly string[] = [],
): { registry: Registry; faults: Finding[]; followed: string[] } {
  const registry = new Map(builtIn.map((kind) => [kind.name, kind]));
  const fields = settings[OWN_FIELDS];
  const targets = new Set(textsAt(settings, 'external'));
  const declarations = new FieldDeclarations(targets, numbered);
  const extensions: (() => Kind)[] = [];
  const places = new Map<string, number>();
  listAt(settings, OWN_KINDS).forEach((declaration, at) => {
    if (!isObject(declaration) || typeof declaration.name !== 'string') return;
    const fault = kindNameFault(declaration.name, registry.values());
    if (fault) return declarations.refuse([OWN_KINDS, at, 'name'], fault);
    const idTrouble = idFieldFault(declaration);
    if (idTrouble) declarations.refuse([OWN_KINDS, at, 'idField'], idTrouble);
    const kind = bareKind(declaration.name, declaration);
    registry.set(kind.name, kind);
    places.set(kind.name, at);
    // Fields wait until every kind is known, since they may refer to one that is declared later.
    extensions.push(() => declarations.extend(kind, declaration.fields, [OWN_KINDS, at, 'fields']));
  });
  for (const name of registry.keys()) if (name !== project.name) targets.add(name);
  for (const kind of extensions.map((extend) => extend())) registry.set(kind.name, withTitle(kind));
  for (const [name, list] of Object.entries(isObject(fields) ? fields : {})) {
    const kind = name === project.name ? undefined : registry.get(name);
    if (kind) registry.set(name, withTitle(declarations.extend(kind, list, [OWN_FIELDS, name])));
    else declarations.noSuchKind([OWN_FIELDS, name], name, true);
  }
  for (const [name, kind] of registry) {
    const at = places.get(name);
    if (at === undefined) continue;
    const path = [OWN_KINDS, at, 'drops'];
    registry.set(name, withDrops(kind, valueAt(settings, path), path, declarations.faults));
  }
  return { registry, faults: declarations.faults, followed: [...declarations.followed] };
}
