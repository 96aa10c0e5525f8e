import type { JsonObject, Path } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import type { Formula } from '../../rules/formula';
import type { Severity } from '../problems/codes';
import type { CheckContext } from './check-context';
import type { Catalog } from './catalog';
import type { Dialect } from './dialect';
import type { Entry } from './entry';
import type { FigureGroup, SubjectForm, Survey } from './figure-group';
import type { Project } from './project';

/** A file that an export target can ask for, worked out from the records. */
export interface WorkedOutFile {
  name: string;
  /** The target's switch that asks for it. */
  option: string;
  /** Its TypeScript type. One without a type is for another language: always JSON, and never in a bundle. */
  type?: string;
  value(project: Project): unknown;
}

/** A formula field. One that has a fault has no tree, and no value. */
export interface FormulaField {
  key: string;
  /** The formula as it is written. */
  text: string;
  /** Where the settings hold it. */
  path: Path;
  help?: string;
  label: string;
  unit?: string;
  exported: boolean;
  tree?: Formula;
  /** It reads its own value in the previous record, so it is worked out down the whole kind at once. */
  isRunning?: boolean;
}

export interface OwnCheck {
  code: string;
  severity: Severity;
  message: string;
  tree: Formula;
}

/** A list of drops: its dotted path, and the keys in each of its entries. */
export interface DropList {
  list: string;
  item: string;
  /** Without one, the item always drops. */
  chance?: string;
  min?: string;
  max?: string;
  weight?: string;
  perLevel?: string;
}

/** A kind's shape, with whatever it does beyond what generic code gives every kind. */
export interface Kind extends KindShape {
  /** Set on the kind that holds one language's translations. */
  language?: string;
  /** Looks at one record. It runs again when anything that it read changes. */
  check?: (entry: Entry, context: CheckContext) => void;
  /** Looks at the whole kind at once, for faults such as cycles that belong to no one record. */
  checkTogether?: (context: CheckContext) => void;
  figures?: readonly FigureGroup[];
  /** The project's formula fields, by key. Each is one of `figures` too. */
  formulas?: ReadonlyMap<string, FormulaField>;
  ownChecks?: readonly OwnCheck[];
  drops?: readonly DropList[];
  survey?: Survey;
  /** On the expectations alone: the forms of subject that their schema was defined with. */
  subjects?: readonly SubjectForm[];
  dialect?: Dialect;
  /** Fields that the export adds to a record or replaces in it. */
  spellOut?: (record: JsonObject, catalog: Catalog) => JsonObject;
  workedOut?: readonly WorkedOutFile[];
  /** TypeScript that an export's declarations end with. */
  declarations?: string;
  /** What the editor calls a record, where that is not one of its fields. */
  title?: (project: Project, entry: Entry) => string;
  /** Whether the writers' desk offers a box for a text that is absent. It does unless this says otherwise. */
  wantsText?: (record: JsonObject, path: Path) => boolean;
  /** Names its type in an export, where `singular` does not. */
  typeName?: string;
  /** What a translator should know about a text, such as the rule that a hint hints at. */
  textNote?: (entry: Entry, path: Path) => string | undefined;
}

/** The kinds of one project, by folder name, in the order of the sidebar. */
export type Registry = ReadonlyMap<string, Kind>;
