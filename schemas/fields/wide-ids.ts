import { limits } from '../base/limits';
import { z } from '../base/zod';
import { describe, described } from './describe';
import type { FieldOf } from './descriptor';
import { extended } from './extend';
import { editorFields, type IdRules, type KindShape } from './kind';
import { group, list, text } from '.';

const ID_HELP = 'What other records and the game refer to.';

const STAND_INS = {
  key: { label: 'Key', help: 'What it stands under in the game, and what other records refer to.' },
  position: { label: 'Position', help: 'Its place in the list, from 0, which other records refer to.' },
};

export function wideId(label = 'Id', help = ID_HELP): z.ZodType {
  // zod counts UTF-16 units, of which a character can have two. `wideIdFault` counts characters.
  const anyText = z
    .string()
    .min(1)
    .max(2 * limits.wideIdLength);
  return described(z.union([anyText, z.int()]), { type: 'id', label, help, wide: true });
}

/** A copy of a record's schema in which some fields, which come first, take the place of `id`. */
export function withIdFields(schema: z.ZodType, fields: z.ZodRawShape): z.ZodType {
  const { label, help } = describe(schema);
  const shape = Object.entries<z.ZodType>((schema as z.ZodObject).shape);
  const others = shape.filter(([key, each]) => describe(each).type !== 'id' && !Object.hasOwn(fields, key));
  const plain = group(label, help, { ...fields, ...Object.fromEntries(others) });
  // Cloning keeps the refinements.
  const record = schema as z.ZodObject;
  return described(record.clone({ ...record.def, shape: plain.shape }), describe(plain));
}

/** Gives a rebuilt schema the descriptors that the original had, since only those hold a widened reference. */
function describedAs(original: z.ZodType, rebuilt: z.ZodType, replaced: z.ZodRawShape): z.ZodType {
  const [before, after] = [original, rebuilt].map(describe) as [FieldOf<'group'>, FieldOf<'group'>];
  const kept = Object.entries(before.fields).filter(
    ([key]) => Object.hasOwn(after.fields, key) && !Object.hasOwn(replaced, key),
  );
  return described(rebuilt.clone(), { ...after, fields: { ...after.fields, ...Object.fromEntries(kept) } });
}

/** A kind whose ids are any text or whole number, in a field of the game's choice or in none. */
export function withWideIds<Kind extends KindShape>(kind: Kind, { idField, knownBy }: IdRules = {}): Kind {
  const standIn = knownBy && STAND_INS[knownBy];
  const label = idField && idField.charAt(0).toUpperCase() + idField.slice(1);
  const inRecord = standIn ? {} : { [idField ?? 'id']: wideId(label) };
  const notes = extended(editorFields.$editor.unwrap(), [], {
    ...(standIn && { id: wideId(standIn.label, standIn.help) }),
    keys: list(
      'Keys',
      'Every key that it stands under in an export by id. References may use any of them.',
      text('Key'),
    ).optional(),
  });
  const added = { $editor: standIn ? notes : notes.optional() };
  const schema = describedAs(kind.schema, extended(withIdFields(kind.schema, inRecord), [], added), {
    ...inRecord,
    ...added,
  });
  return {
    ...kind,
    wideIds: true,
    idField: standIn ? undefined : idField,
    knownBy,
    schema,
    exportSchema: describedAs(kind.exportSchema, withIdFields(kind.exportSchema, inRecord), inRecord),
    field: describe(schema) as FieldOf<'group'>,
  };
}
