import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { walk } from '../../../schemas/fields/walk';
import type { Json, Path } from '../../../schemas/base/json-value';
import { memoizeWeak } from '../../base/memoize-weak';
import { Topics } from '../../base/tracking';

/** By a picture's path: why it cannot be shown, or null if it can. */
export type PictureFaults = ReadonlyMap<string, string | null>;

export interface PictureUse {
  field: FieldOf<'image'>;
  path: Path;
  /** As the record has it. */
  written: string;
  /** From the project's folder. */
  file: string;
}

/** Where a path that a game wrote leads, from the project. One that starts with `/`, as on the web, starts from `from` too. */
export function pictureFile({ from = '.' }: FieldOf<'image'>, written: string): string {
  return `${from}/${written}`
    .split(/[\\/]+/)
    .filter((step) => step !== '' && step !== '.')
    .join('/');
}

const holdsPictures = memoizeWeak((field: Field): boolean => {
  if (field.type === 'group') return Object.values(field.fields).some(holdsPictures);
  if (field.type === 'list' || field.type === 'map')
    return holdsPictures(field.type === 'list' ? field.item : field.value);
  return field.type === 'image' && field.declaredAt !== undefined;
});

/** The files that a record names in declared picture fields. An address on the web is no file. */
export function picturesIn(root: Field, record: Json | undefined): PictureUse[] {
  const uses: PictureUse[] = [];
  if (record === undefined || !holdsPictures(root)) return uses;
  walk(root, record, {
    known(field, written, path) {
      if (
        field.type === 'image' &&
        field.declaredAt &&
        typeof written === 'string' &&
        !/^(https?:|data:|$)/i.test(written)
      )
        uses.push({ field, path, written, file: pictureFile(field, written) });
    },
  });
  return uses;
}

/** What is known of picture files. Checks cannot reach the disk, so they ask here, and a host answers later. */
export class PictureFiles {
  readonly #faults = new Map<string, string | null>();
  readonly #unanswered = new Set<string>();
  readonly #topics = new Topics<string>();

  /** A file that nobody has looked for yet has no fault. */
  faultOf(file: string): string | undefined {
    this.#topics.read(file);
    if (!this.#faults.has(file)) this.#unanswered.add(file);
    return this.#faults.get(file) ?? undefined;
  }

  /** The files that were asked about since the last call. With `again`, also those that have an answer. */
  takeQuestions(again = false): string[] {
    const files = [...this.#unanswered, ...(again ? this.#faults.keys() : [])];
    this.#unanswered.clear();
    return files;
  }

  /** Returns whether any check will come out otherwise. */
  note(faults: PictureFaults): boolean {
    const changed = [...faults].filter(([file, fault]) => (this.#faults.get(file) ?? null) !== fault);
    for (const [file, fault] of faults) this.#faults.set(file, fault);
    for (const [file] of changed) this.#topics.change(file);
    return changed.length > 0;
  }
}
