/** Raw records converted forwards, with what the way back needs to know of them. See `two-way.ts`. */
import { valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { inOrderOf } from '../../base/json/key-order';
import { Catalog } from '../../core/project/catalog';
import type { Converting, Identified, Reverting } from '../../core/project/dialect';
import type { Kind } from '../../core/project/kind';
import type { Settings } from '../../core/project/settings';
import { conform } from './conform';
import { SourceSpelling } from './unconform';

/** One record at each step forwards. */
export interface ConvertedRecord extends Identified {
  kind: Kind;
  raw: JsonObject;
  /** After the kind's dialect, before `conform`. */
  converted: JsonObject;
  /** The records of other kinds that came out of it. `place` leads from their raw paths to this one's. */
  added: (ConvertedRecord & { place: (path: Path) => Path })[];
}

export interface ReadingContext {
  settings: Settings;
  /** Asked for only by a dialect that looks at other records. */
  batch: () => Converting['batch'];
  standalone: (kind: string) => readonly Identified[];
}

const EMPTY = new Catalog();
const say = (): void => {};

export function convertRecord(
  kind: Kind,
  { id, value: raw }: Identified,
  around: ReadingContext,
): ConvertedRecord {
  const { settings, standalone } = around;
  const added: ConvertedRecord['added'] = [];
  const converting: Converting = {
    project: { settings, catalog: EMPTY },
    get batch() {
      return around.batch();
    },
    linked: { standalone },
    say,
    add(name, addedId, value, place = () => []) {
      const other = settings.registry.get(name);
      if (other) added.push({ ...convertRecord(other, { id: addedId, value }, around), place });
    },
  };
  const converted = kind.dialect?.convert?.(raw, converting) ?? raw;
  return {
    kind,
    id,
    raw,
    converted,
    added,
    value: conform(kind, converted, undefined, settings.vocabulary, say),
  };
}

/** The nearest path that a raw record has for a path of the editor's. `place` leads on into a record that holds it. */
export function nearestRawPath(
  record: ConvertedRecord,
  path: Path,
  holder?: { raw: JsonObject; place: (path: Path) => Path },
): Path {
  const own = record.kind.dialect?.rawPath?.(path, record.raw) ?? path;
  let nearest = holder?.place(own) ?? own;
  while (valueAt((holder ?? record).raw, nearest) === undefined) nearest = nearest.slice(0, -1);
  return nearest;
}

/** The records of one kind in one source, which show how an edited or new one is to be written. */
export class SourceDialect {
  readonly #siblings: JsonObject[];
  readonly #spelling: SourceSpelling;

  constructor(
    private readonly kind: Kind,
    private readonly settings: Settings,
    records: readonly ConvertedRecord[],
  ) {
    this.#siblings = records.map(({ raw }) => raw);
    const pairs = records.map(({ converted, value }) => ({ given: converted, read: value }));
    this.#spelling = new SourceSpelling(kind.field, settings.vocabulary, pairs);
  }

  /** The raw record for an edit, not yet checked. */
  write(
    { id, value }: Identified,
    was: ConvertedRecord | undefined,
    others: Omit<Reverting, 'id' | 'settings' | 'was' | 'siblings'>,
  ): JsonObject {
    const spelt = this.#spelling.unconform(value, { given: was?.converted, read: was?.value });
    const reverting = { ...others, id, was, settings: this.settings, siblings: this.#siblings };
    return inOrderOf(was?.raw, this.kind.dialect?.revert?.(spelt, reverting) ?? spelt);
  }
}
