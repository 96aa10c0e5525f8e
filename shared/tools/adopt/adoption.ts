/** What adopting a game would do, as plain data that a window or a terminal can show. */
import { groupedBy } from '../../rules/grouping';

export interface PassedOver {
  /** Relative to the project, as a source's is. */
  file: string;
  /** The export or key. Null for a whole file or folder. */
  name: string | null;
  reason: string;
}

/** The kind that one table is to have. An empty `kind` leaves it out. */
export interface TableChoice {
  file: string;
  from: string | null;
  kind: string;
}

export interface ProposedTable extends TableChoice {
  records: number;
  isNewKind: boolean;
  fields: string[];
  /** The kinds that its records refer to. */
  refersTo: string[];
}

export interface Adoption {
  tables: ProposedTable[];
  passedOver: PassedOver[];
  /** The kinds that the project has already, which a table may be given. */
  kinds: string[];
  /** What the project would report, missing pictures aside. */
  errors: number;
  warnings: number;
}

export interface AdoptedGame extends Adoption {
  /** The project's folder. */
  root: string;
  /** Whether a project was there before. */
  hadProject: boolean;
}

/** Names a table or a file for people, without the way up from the project. */
export function placeInGame(file: string, name: string | null): string {
  const path = file.replace(/^(\.\.\/)+/, '');
  return name === null || name === '*' || name === 'default' ? path : `${name} of ${path}`;
}

export function byReason(items: readonly PassedOver[]): [reason: string, items: PassedOver[]][] {
  return groupedBy(items, ({ reason }) => reason).map((group) => [group[0].reason, group]);
}
