import type { JsonObject } from '../../schemas/json-value';
import type { KindShape } from '../../schemas/kind';
import type { CheckContext } from '../validation/check-context';
import type { Catalog } from './catalog';
import type { Entry } from './entry';

/** A kind's shape, with whatever it does beyond what generic code gives every kind. */
export interface Kind extends KindShape {
  /** Looks at one record. It runs again when anything that it asked the context for changes. */
  check?: (entry: Entry, context: CheckContext) => void;
  /** Looks at the whole kind at once, for faults such as cycles that belong to no one record. */
  checkTogether?: (context: CheckContext) => void;
  /** Fields that the export adds to a record or replaces in it. */
  spellOut?: (record: JsonObject, catalog: Catalog) => JsonObject;
}

/** The kinds of one project, by folder name, in the order of the sidebar. */
export type Registry = ReadonlyMap<string, Kind>;
