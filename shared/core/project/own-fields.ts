import { extended, groupInside } from '../../../schemas/fields/extend';
import {
  choice,
  colour,
  flag,
  group,
  image,
  list,
  map,
  number,
  numericReference,
  prose,
  reference,
  text,
  title,
} from '../../../schemas/fields';
import { targetKinds } from '../../../schemas/fields/references';
import { withReferences } from '../../../schemas/fields/widen';
import { describe, described } from '../../../schemas/fields/describe';
import type { Field, FieldOf, ReferenceRules } from '../../../schemas/fields/descriptor';
import { isObject, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { z } from '../../../schemas/base/zod';
import { listAt, numberAt } from '../../base/json/loose';
import type { Finding } from '../problems/problem';
import { didYouMean, nearest, quoted } from '../../base/wording';
import type { Kind } from './kind';
import { labelFromKey } from '../labels/option-words';

export const nonBlankText = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && value.trim() !== '' ? value : undefined;

export function keyFault(key: string): string | undefined {
  if (key === '') return 'A field needs a key.';
  if (key.startsWith('$')) return 'Keys that start with `$` are kept for the editor.';
  // A game that checks its data with the exported JSON Schema would find such a field in every record.
  return key in Object.prototype
    ? `${quoted(key)} cannot be declared, because every JavaScript object has it. Records can still hold it.`
    : undefined;
}

const insideOf = ({ inside }: JsonObject): string[] => nonBlankText(inside)?.split('.') ?? [];
const keysOf = (declaration: JsonObject): string[] => [
  ...insideOf(declaration),
  nonBlankText(declaration.key) ?? '',
];

/** Whether a declaration gives `kinds` for a reference that the kind already has. */
function isWidening({ field }: Kind, declaration: JsonObject): boolean {
  if (declaration.type !== 'reference' || declaration.kinds === undefined) return false;
  return withReferences(field, keysOf(declaration), (reference) => ({ ...reference })) !== field;
}

/** The part of a reference's descriptor that names its kinds. */
function naming(targets: readonly string[], declaredAt: Path): ReferenceRules & { kind: string } {
  const kinds = [...new Set(targets)];
  return { kind: kinds[0] ?? '', kinds: kinds.length > 1 ? kinds : undefined, declaredAt };
}

/**
 * Turns declarations into schemas. One that cannot be used is left out, and its values stay in the
 * records as unknown fields. A wrong shape is passed over in silence, since the settings' schema reports it.
 */
export class FieldDeclarations {
  readonly faults: Finding[] = [];
  /** The kinds that are named by references which do not say whether they hold numbers, and so do as those kinds do. */
  readonly followed = new Set<string>();

  /** `targets` are the kinds that a reference may name, and `numbered` those with ids that are numbers. */
  constructor(
    private readonly targets: ReadonlySet<string>,
    private readonly numbered: readonly string[],
  ) {}

  refuse(path: Path, message: string, atKey?: boolean): undefined {
    this.faults.push({ code: 'bad-declaration', path, message, atKey });
    return undefined;
  }

  noSuchKind(path: Path, name: string, atKey?: boolean): undefined {
    const message = name === '' ? 'No kind is chosen.' : `There is no kind ${quoted(name)}.`;
    return this.refuse(path, message + didYouMean(nearest(name, this.targets)), atKey);
  }

  /** A kind with the fields that are declared in a list of the settings. */
  extend(kind: Kind, declarations: Json | undefined, path: Path): Kind {
    const widenings: [JsonObject, Path][] = [];
    const grown = listAt(declarations).reduce<Kind>((before, declaration, at) => {
      if (!isObject(declaration) || declaration.type === 'formula') return before;
      if (isWidening(kind, declaration)) {
        widenings.push([declaration, [...path, at]]);
        return before;
      }
      const inside = insideOf(declaration);
      const [home, exported] = [before.field, describe(before.exportSchema)].map((each) =>
        groupInside(each, inside),
      );
      if (!home) {
        const message = `${before.plural} have no group or list of groups ${quoted(inside.join('.'))} that takes more fields.`;
        return this.refuse([...path, at, 'inside'], message) ?? before;
      }
      const added = this.#field(declaration, [...path, at], { ...home.fields, ...exported?.fields });
      if (!added) return before;
      const schema = extended(before.schema, inside, added);
      const exportSchema = extended(before.exportSchema, inside, added);
      return { ...before, schema, exportSchema, field: describe(schema) as FieldOf<'group'> };
    }, kind);
    // These change only descriptors, which adding a field builds anew, so they come last.
    return widenings.reduce((before, [declaration, at]) => this.#widen(before, declaration, at), grown);
  }

  /** The kind that a reference has by itself stays its first, since previews and checks count on it. */
  #widen(kind: Kind, declaration: JsonObject, path: Path): Kind {
    const other = ['integer', 'nullable', 'none'].find((key) => declaration[key]);
    if (other)
      this.refuse(
        [...path, other],
        `A reference that the kind already has takes more \`kinds\`, but no ${quoted(other)}.`,
        true,
      );
    const targets = this.#targetsOf(declaration, path);
    if (!targets) return kind;
    const widened = (schema: z.ZodType): z.ZodType =>
      described(
        schema.clone(),
        withReferences(describe(schema), keysOf(declaration), (field) => ({
          ...field,
          ...naming([...targetKinds(field), ...targets], [...path, 'kinds']),
        })),
      );
    const schema = widened(kind.schema);
    return {
      ...kind,
      schema,
      exportSchema: widened(kind.exportSchema),
      field: describe(schema) as FieldOf<'group'>,
    };
  }

  #field(declaration: Json, path: Path, siblings: object): z.ZodRawShape | undefined {
    if (!isObject(declaration) || typeof declaration.key !== 'string') return undefined;
    const { key } = declaration;
    const isTaken = Object.hasOwn(siblings, key) && !(siblings as Record<string, Field>)[key]?.later;
    const fault = keyFault(key) ?? (isTaken && `There is already a field ${quoted(key)} here.`);
    if (fault) return this.refuse([...path, 'key'], fault);
    const label = nonBlankText(declaration.label) ?? labelFromKey(key);
    const schema = this.#schema(declaration, path, label);
    return schema && { [key]: declaration.required === true ? schema : schema.optional() };
  }

  #schema(declaration: JsonObject, path: Path, label: string): z.ZodType | undefined {
    const schema = this.#typed(declaration, path, label);
    return declaration.nullable === true ? schema?.nullable() : schema;
  }

  #typed(declaration: JsonObject, path: Path, label: string): z.ZodType | undefined {
    const help = nonBlankText(declaration.help) ?? '';
    const { type, options, item, fields } = declaration;
    switch (type) {
      case 'text':
      case 'longText':
        if (declaration.playerFacing !== true) return text(label, help, { long: type === 'longText' });
        return type === 'text' ? title(label, help) : prose(label, help);
      case 'number':
        return this.#number(declaration, path, label, help);
      case 'boolean':
        return flag(label, help);
      case 'choice':
        if (!Array.isArray(options) || !options.every((option) => typeof option === 'string'))
          return undefined;
        if (options.length === 0)
          return this.refuse([...path, 'options'], 'A choice needs at least one option.');
        return choice(label, help, [...new Set(options)]);
      case 'reference':
        return this.#reference(declaration, path, label, help);
      case 'picture':
        return image(label, help, { from: nonBlankText(declaration.from), declaredAt: [...path, 'from'] });
      case 'colour':
        return colour(label, help);
      case 'list': {
        const each = isObject(item) && this.#schema(item, [...path, 'item'], 'Item');
        return each ? list(label, help, each) : undefined;
      }
      case 'map': {
        const key = this.#mapKey(declaration.keyKinds, [...path, 'keyKinds']);
        const each = isObject(item) && this.#schema(item, [...path, 'item'], 'Value');
        return key && each ? map(label, help, key, each) : undefined;
      }
      case 'group': {
        if (!Array.isArray(fields)) return undefined;
        const shape: z.ZodRawShape = {};
        fields.forEach((each, at) => Object.assign(shape, this.#field(each, [...path, 'fields', at], shape)));
        return group(label, help, shape);
      }
      default:
        return undefined;
    }
  }

  /** The kinds in a list of the settings, provided that they all exist. */
  #kindsIn(names: Json | undefined, path: Path): string[] | undefined {
    if (names === undefined) return [];
    if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) return undefined;
    const at = names.findIndex((name) => !this.targets.has(name));
    return at < 0 ? names : this.noSuchKind([...path, at], names[at] ?? '');
  }

  /** The kinds that a reference names, in `kind` and then in `kinds`. */
  #targetsOf({ kind, kinds }: JsonObject, path: Path): string[] | undefined {
    const others = this.#kindsIn(kinds, [...path, 'kinds']);
    if (!others || (kind !== undefined && typeof kind !== 'string')) return undefined;
    if (!kind && others.length > 0) return others;
    return this.targets.has(kind ?? '')
      ? [kind ?? '', ...others]
      : this.noSuchKind([...path, 'kind'], kind ?? '');
  }

  #reference(declaration: JsonObject, path: Path, label: string, help: string): z.ZodType | undefined {
    const targets = this.#targetsOf(declaration, path);
    if (!targets) return undefined;
    const { kind, ...rules } = naming(targets, [...path, 'kinds']);
    const none = Array.isArray(declaration.none)
      ? declaration.none.filter((value) => typeof value === 'string' || typeof value === 'number')
      : undefined;
    const follows = typeof declaration.integer !== 'boolean';
    if (follows) for (const target of targets) this.followed.add(target);
    const isNumeric = follows
      ? targets.some((target) => this.numbered.includes(target))
      : declaration.integer;
    return (isNumeric ? numericReference : reference)(label, help, kind, { ...rules, none });
  }

  #mapKey(keyKinds: Json | undefined, path: Path): z.ZodString | undefined {
    const targets = this.#kindsIn(keyKinds, path);
    if (!targets?.length) return targets && text('Key');
    const { kind, ...rules } = naming(targets, path);
    return reference('Key', undefined, kind, rules);
  }

  #number(declaration: JsonObject, path: Path, label: string, help: string): z.ZodType | undefined {
    const unit = nonBlankText(declaration.unit);
    const isChance = unit === 'chance';
    const min = numberAt(declaration, 'min') ?? (isChance ? 0 : undefined);
    const max = numberAt(declaration, 'max') ?? (isChance ? 1 : undefined);
    if (min !== undefined && max !== undefined && min > max)
      return this.refuse([...path, 'min'], `The least value (${min}) cannot be above the most (${max}).`);
    const initial = min === undefined && max !== undefined && max < 0 ? max : undefined;
    return number(label, help, { min, max, unit, initial, integer: declaration.integer === true });
  }
}
