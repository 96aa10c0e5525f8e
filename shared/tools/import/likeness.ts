/** Tells faulty records of a kind, which are accepted, from records of something else, which are not. */
import { memoizeWeak } from '../../base/memoize-weak';
import { folded } from '../../base/wording';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { recordKinds } from '../../core/project/settings';

/** Gives a record's keys as a kind would read them, since a column's title can suit more than one. */
export type KeysFor = (kind: Kind) => readonly string[];

interface Likeness {
  known: number;
  unknown: number;
  /** The share of the required fields that are there. */
  coverage: number;
}

const fieldsBySpelling = memoizeWeak((kind: Kind): Map<string, string> => {
  const own = Object.keys(kind.field.fields).map((name) => [name, name] as const);
  const all = [...Object.entries(kind.dialect?.standsFor ?? {}), ...own];
  return new Map(all.map(([name, field]) => [folded(name), field]));
});

/** The field of a kind that a key stands for, however it is spelt. */
export function fieldNamed(kind: Kind, key: string): string | undefined {
  return fieldsBySpelling(kind).get(folded(key));
}

/** Whether a key or a sheet is called after a kind, however it is spelt. */
export const isKindName = ({ name, plural }: Kind, text: string): boolean =>
  [name, plural].map(folded).includes(folded(text));

/** The fields that every record has, apart from what it is known by. */
export function requiredFields({ field, idField = 'id' }: Kind): string[] {
  return Object.entries(field.fields).flatMap(([key, { optional }]) =>
    optional || key === idField || key === '$editor' ? [] : [key],
  );
}

function likeness(kind: Kind, keys: readonly string[]): Likeness {
  const content = [...new Set(keys)].filter(
    (key) => folded(key) !== folded(kind.idField ?? 'id') && !key.startsWith('$'),
  );
  const named = content.map((key) => fieldNamed(kind, key));
  const known = new Set(named.filter((name) => name !== undefined));
  const required = requiredFields(kind);
  const present = required.filter((key) => known.has(key)).length;
  return {
    known: known.size,
    unknown: named.filter((name) => name === undefined).length,
    coverage: required.length === 0 ? Math.min(1, known.size) : present / required.length,
  };
}

function isClearlyBetter(other: Likeness, ours: Likeness): boolean {
  // Nearly everything has a name, so one field more says little. A game's sword may have a tier and
  // an element without being a Djinn, so a complete record is doubted only if the other kind explains most of it.
  const knowsMore = other.coverage >= 0.7 && other.known >= ours.known + 2;
  return knowsMore && (ours.coverage < 1 || other.known >= 2 * other.unknown);
}

/** Judges records against one kind. Records with the same keys share one answer. */
export class Judge {
  readonly #rivals = new Map<string, Kind | undefined>();

  constructor(
    readonly project: Project,
    readonly kind: Kind,
  ) {}

  /** Another kind that these keys suit clearly better. */
  rival(keysFor: KeysFor): Kind | undefined {
    const keys = keysFor(this.kind);
    const signature = keys.join('\n');
    if (!this.#rivals.has(signature)) {
      const ours = likeness(this.kind, keys);
      const [best] = recordKinds(this.project.settings.registry)
        .map((kind) => ({ kind, ...likeness(kind, keysFor(kind)) }))
        .filter((other) => isClearlyBetter(other, ours))
        .toSorted((a, b) => b.known - a.known);
      this.#rivals.set(signature, best?.kind);
    }
    return this.#rivals.get(signature);
  }

  /** A record that the project has already may bring a single field. */
  fits(keysFor: KeysFor, id: string | undefined): boolean {
    const { known, unknown, coverage } = likeness(this.kind, keysFor(this.kind));
    if (this.rival(keysFor)) return false;
    if (id !== undefined && this.project.catalog.find(this.kind.name, id)) return true;
    return known > 0 && (coverage > 0.5 || (coverage === 0.5 && known > 2) || known > unknown);
  }
}
