import type { Json } from '../base/json-value';
import { z } from '../base/zod';
import { describe, described } from './describe';
import type { FieldOf, Fields, GroupRules, ListRules, NumberRules } from './descriptor';
import { number, term, worded } from './scalars';

export function list<Item extends z.ZodType>(
  label: string,
  help: string | undefined,
  item: Item,
  rules: ListRules & { fallback?: Json[] } = {},
): z.ZodArray<Item> {
  let schema = z.array(item);
  if (rules.min !== undefined) schema = schema.min(rules.min);
  if (rules.max !== undefined) schema = schema.max(rules.max);
  return described(schema, { type: 'list', label, help, item: describe(item), ...rules });
}

export function group<Shape extends z.ZodRawShape>(
  label: string,
  help: string | undefined,
  shape: Shape,
  options: GroupRules & { initial?: Json } = {},
): z.ZodObject<Shape> {
  const fields: Fields = Object.fromEntries(
    Object.entries(shape).map(([key, schema]) => [key, describe(schema)]),
  );
  const schema: z.ZodObject<Shape> = options.closed ? z.strictObject(shape) : z.object(shape);
  return described(schema, { type: 'group', label, help, fields, ...options });
}

export function map<Value extends z.ZodType>(
  label: string,
  help: string | undefined,
  key: z.ZodString,
  value: Value,
  initial?: Json,
): z.ZodRecord<z.ZodString, Value> {
  return described(z.record(key, value), {
    type: 'map',
    label,
    help,
    key: describe(key),
    value: describe(value),
    initial,
  });
}

/** Numbers under names that the game chooses, such as stats or currencies. */
export function namedNumbers(
  label: string,
  help: string,
  vocabulary: string,
  { initial, ...rules }: NumberRules & { initial?: Json } = {},
): z.ZodRecord<z.ZodString, z.ZodNumber> {
  return map(label, help, term('Name', undefined, vocabulary), number('Value', undefined, rules), initial);
}

/** Groups told apart by the choice under `tag`. */
export function variants<const Options extends readonly [z.ZodObject, ...z.ZodObject[]]>(
  label: string,
  help: string | undefined,
  tag: string,
  options: Options,
): z.ZodDiscriminatedUnion<Options> {
  const groups = options.map((option) => describe(option) as FieldOf<'group'>);
  return described(z.discriminatedUnion(tag, options), {
    type: 'variants',
    label,
    help,
    tag,
    options: groups,
  });
}

/** One of the variants that are told apart by their `test`. `words` has its test, with what forms call it. */
export function testVariant<Test extends string, Shape extends z.ZodRawShape>(
  label: string,
  words: Readonly<Record<Test, string>>,
  help: string,
  shape: Shape,
): z.ZodObject<{ test: z.ZodLiteral<Test> } & Shape> {
  return group(label, undefined, { test: worded('Test', help, words), ...shape });
}

/** Variants that hold themselves. `options` is called once, when they are first needed. */
export function recursiveVariants(label: string, tag: string, options: () => z.ZodObject[]): z.ZodType {
  let built: z.ZodType | undefined;
  const whole = (): z.ZodType => (built ??= variants(label, undefined, tag, options() as [z.ZodObject]));
  return described(z.lazy(whole), {
    type: 'variants',
    label,
    tag,
    get options() {
      return (describe(whole()) as FieldOf<'variants'>).options;
    },
  });
}

/** Alternatives told apart by their JSON type, such as a number or a text. */
export function either<const Options extends readonly z.ZodType[]>(
  label: string,
  help: string | undefined,
  options: Options,
): z.ZodUnion<Options> {
  return described(z.union(options), { type: 'either', label, help, options: options.map(describe) });
}
