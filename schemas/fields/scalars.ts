import { ID_PATTERN } from '../base/ids';
import { z } from '../base/zod';
import { described } from './describe';
import type { NumberRules, PartOwner, PictureRules, ReferenceRules } from './descriptor';

export function id(): z.ZodString {
  return described(z.string().regex(ID_PATTERN), {
    type: 'id',
    label: 'Id',
    help: 'Names the file, and is what other records and the game refer to.',
  });
}

/** The id of an item inside a record, such as a slot. */
export function partId(label: string, help: string): z.ZodString {
  return described(z.string().min(1), { type: 'partId', label, help });
}

export function part(label: string, owner: PartOwner): z.ZodString {
  return described(z.string(), { type: 'part', label, owner });
}

export function text(label: string, help?: string, options: { long?: boolean } = {}): z.ZodString {
  return described(z.string(), { type: 'text', label, help, ...options });
}

/** A short text that players read. */
export function title(label: string, help: string): z.ZodString {
  return described(z.string(), { type: 'text', label, help, playerFacing: true });
}

/** A long text that players read. */
export function prose(label: string, help: string): z.ZodString {
  return described(z.string(), { type: 'text', label, help, playerFacing: true, long: true });
}

export const PICTURE_FILE = /\.(png|jpe?g|gif|webp|avif|svg|bmp)$/i;
export const HEX_COLOUR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

export function image(label: string, help: string, rules: PictureRules = {}): z.ZodString {
  return described(z.string(), { type: 'image', label, help, ...rules });
}

/** A colour as CSS writes it. */
export function colour(label: string, help: string): z.ZodString {
  return described(z.string(), { type: 'text', label, help, colour: true });
}

export function number(
  label: string,
  help?: string,
  rules: NumberRules & { fallback?: number; initial?: number; later?: boolean } = {},
): z.ZodNumber {
  let schema = z.number();
  if (rules.integer) schema = schema.int();
  if (rules.min !== undefined) schema = schema.min(rules.min);
  if (rules.above !== undefined) schema = schema.gt(rules.above);
  if (rules.max !== undefined) schema = schema.max(rules.max);
  return described(schema, { type: 'number', label, help, ...rules });
}

export function chance(
  label: string,
  help: string,
  options: { fallback?: number; initial?: number } = {},
): z.ZodNumber {
  return number(label, help, { min: 0, max: 1, unit: 'chance', ...options });
}

export function flag(
  label: string,
  help: string,
  options: { fallback?: boolean; initial?: boolean } = {},
): z.ZodBoolean {
  return described(z.boolean(), { type: 'boolean', label, help, ...options });
}

export function choice<const Option extends string | number>(
  label: string,
  help: string,
  options: readonly Option[],
  fallback?: NoInfer<Option>,
): z.ZodLiteral<Option> {
  return described(z.literal(options), { type: 'choice', label, help, options, fallback });
}

/** A choice whose options are each given with what forms call it. */
export function worded<Option extends string>(
  label: string,
  help: string,
  words: Readonly<Record<Option, string>>,
): z.ZodLiteral<Option> {
  const options = Object.keys(words) as Option[];
  return described(z.literal(options), { type: 'choice', label, help, options, words });
}

/** A value from a vocabulary. `defines` marks the list in `project.json` that closes it. */
export function term(
  label: string,
  help: string | undefined,
  vocabulary: string,
  options: { defines?: boolean; suggested?: readonly string[]; initial?: string } = {},
): z.ZodString {
  return described(z.string(), { type: 'term', label, help, vocabulary, ...options });
}

/** A text such as `element:Fire`, whose prefix says which vocabulary the rest comes from. */
export function condition(
  label: string,
  help: string,
  prefixes: Readonly<Record<string, string>>,
): z.ZodString {
  return described(z.string(), { type: 'condition', label, help, prefixes });
}

export function reference(
  label: string,
  help: string | undefined,
  kind: string,
  rules: Omit<ReferenceRules, 'integer'> = {},
): z.ZodString {
  return described(z.string(), { type: 'reference', label, help, kind, ...rules });
}

/** A reference that takes whole numbers as well as texts. */
export function numericReference(
  label: string,
  help: string | undefined,
  kind: string,
  rules: ReferenceRules,
): z.ZodType {
  return described(z.union([z.int(), z.string()]), {
    type: 'reference',
    label,
    help,
    kind,
    ...rules,
    integer: true,
  });
}

/** A reference to a record of the kind that another field of the same variant names. */
export function referenceVia(label: string, kindField: string): z.ZodString {
  return described(z.string(), { type: 'reference', label, kind: '', kindField });
}

/** A whole kind (`items`) or one record (`items/iron_sword`). */
export function address(label: string, help?: string): z.ZodString {
  return described(z.string(), { type: 'address', label, help });
}
