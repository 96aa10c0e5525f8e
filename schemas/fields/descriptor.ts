import type { Json, Path } from '../base/json-value';

export interface Wording {
  label: string;
  help?: string;
}

interface Common extends Wording {
  optional?: boolean;
  /** Allows `null` in place of a value. */
  nullable?: boolean;
  /** What applies while an optional field is absent. */
  fallback?: Json;
  /** What a new record or list item starts with. */
  initial?: Json;
  /**
   * Marks a field that the format gained after its first release. It gives way to a project's own field of the same
   * name, and sheets and exported schemas have it only where a record does.
   */
  later?: boolean;
}

export interface NumberRules {
  min?: number;
  max?: number;
  above?: number;
  integer?: boolean;
  /** `chance` runs from 0 to 1, and `%` from 0 to 100. Any other unit is only shown. */
  unit?: string;
}

export interface ListRules {
  min?: number;
  max?: number;
  /** Keys in which no two items may agree. */
  unique?: readonly string[];
}

export interface GroupRules {
  /** Refuses unknown keys. */
  closed?: boolean;
  /** Starts shut in forms. */
  folded?: boolean;
  /** For a group with a `type`: by field, the types that have no use for it. */
  unusedBy?: Readonly<Record<string, readonly string[]>>;
}

export interface ReferenceRules {
  /** Every kind that it may name, where there are several. `kind` is the first. */
  kinds?: readonly string[];
  /** Ids that are whole numbers are written as numbers. */
  integer?: boolean;
  /** Values that name no record, such as 0. */
  none?: readonly (string | number)[];
  /** Where the settings name its kinds, if the project declares or widens it. */
  declaredAt?: Path;
}

export interface PictureRules {
  /** The folder that paths start from, relative to the project. */
  from?: string;
  /** Where the settings hold `from`. Only a field that the project declares has its files looked for. */
  declaredAt?: Path;
}

/** A name that belongs to an item inside another record, as a build names its schematic's slots. */
export interface PartOwner {
  kind: string;
  /** The top-level field of this record that holds the owner's id. */
  via: string;
  /** The owner's list whose items carry the ids. */
  list: string;
}

/** What forms call those options of a choice whose own spelling would not do. Files never hold them. */
export type OptionWords = Readonly<Record<string, string>>;

export type Fields = Readonly<Record<string, Field>>;

/** What forms, checks, completion and renames know about a field. It is plain data. */
export type Field = Common &
  /** A `wide` id is any text or whole number. */
  (
    | { type: 'id'; wide?: boolean }
    | { type: 'partId' }
    | { type: 'part'; owner: PartOwner }
    | { type: 'text'; long?: boolean; playerFacing?: boolean; colour?: boolean }
    | ({ type: 'image' } & PictureRules)
    | ({ type: 'number' } & NumberRules)
    | { type: 'boolean' }
    | { type: 'choice'; options: readonly (string | number)[]; words?: OptionWords }
    | { type: 'term'; vocabulary: string; defines?: boolean; suggested?: readonly string[] }
    | { type: 'condition'; prefixes: Readonly<Record<string, string>> }
    /** Inside a variant, `kindField` can name a field beside this one that holds the kind. */
    | ({ type: 'reference'; kind: string; kindField?: string } & ReferenceRules)
    | { type: 'address' }
    | ({ type: 'list'; item: Field } & ListRules)
    | ({ type: 'group'; fields: Fields } & GroupRules)
    | { type: 'map'; key: Field; value: Field }
    | { type: 'variants'; tag: string; options: readonly FieldOf<'group'>[] }
    | { type: 'either'; options: readonly Field[] }
    | { type: 'any' }
  );

export type FieldOf<Type extends Field['type']> = Extract<Field, { type: Type }>;
