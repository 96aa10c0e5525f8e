import { describe } from './describe';
import type { FieldOf } from './descriptor';
import { extended } from './extend';
import { group, id, list, number, term, text } from '.';
import type { z } from '../base/zod';

/** Where the records of a kind with wide ids hold them. */
export interface IdRules {
  /** The field that holds the id, if it is not `id`. */
  idField?: string;
  /** For records that hold no id in the game. Their files keep it in `$editor.id`. */
  knownBy?: 'key' | 'position';
}

/** What a kind's records look like. `shared/registry` adds its checks and how it is exported. */
export interface KindShape<Value = unknown> extends IdRules {
  /** The folder's name. */
  name: string;
  singular: string;
  plural: string;
  /** One sentence for empty lists and the schema's description. */
  about: string;
  /** Heads the part of the sidebar that lists this kind. */
  section: string;
  /** The field that holds a record's display name, if it has one. */
  titleField?: string;
  /** Whether the export holds this kind. */
  ships: boolean;
  /** Marks a kind that the project declares. Nothing built in applies to it, even under a built-in name. */
  own?: boolean;
  /** Its ids are any text or whole number. `withWideIds` sets this, along with the schemas. */
  wideIds?: boolean;
  schema: z.ZodType<Value>;
  /** The shape of an exported record. */
  exportSchema: z.ZodType;
  field: FieldOf<'group'>;
}

export const editorFields = {
  $editor: group(
    'Editor notes',
    'Kept in the file and never exported.',
    {
      order: number(
        'Order',
        'Records sort by this, lowest first. Those without one come last, by id.',
      ).optional(),
      notes: text('Notes', 'For your team.', { long: true }).optional(),
      ignore: list(
        'Waived warnings',
        'Codes of warnings that this record may bend.',
        term('Code', undefined, 'warningCodes'),
      ).optional(),
    },
    { folded: true },
  ).optional(),
  $schema: text('Schema', 'Gives completion in other editors. Never exported.').optional(),
};

type RecordOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>> & { id: string };

type KindOptions<Shape extends z.ZodRawShape> = Omit<KindShape, 'schema' | 'exportSchema' | 'field'> & {
  fields: Shape;
  /** Fields that the export adds, or spells out in another shape. */
  exported?: z.ZodRawShape;
  /** Fields that its `$editor` has beyond those of every kind. */
  notes?: z.ZodRawShape;
};

export function defineKind<Shape extends z.ZodRawShape>({
  fields,
  exported,
  notes,
  ...names
}: KindOptions<Shape>): KindShape<RecordOf<Shape>> {
  const noted = notes && { $editor: extended(editorFields.$editor, [], notes) };
  const schema = group(names.singular, names.about, { id: id(), ...fields, ...editorFields, ...noted });
  return {
    ...names,
    schema: schema as z.ZodType as z.ZodType<RecordOf<Shape>>,
    exportSchema: group(names.singular, names.about, { id: id(), ...fields, ...exported }),
    field: describe(schema) as FieldOf<'group'>,
  };
}

export type ValueOf<Kind> = Kind extends KindShape<infer Value> ? Value : never;
