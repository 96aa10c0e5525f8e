/** Finds a name inside the project's formulas and checks, and writes another in its place. */
import type { Field } from '../../../schemas/fields/descriptor';
import { reword } from '../../base/json/edit';
import { isPlainName, namesIn, type NameUse, type Reach } from '../project/formula-names';
import type { Project } from '../project/project';
import type { Transaction } from '../store/transaction';
import type { FieldLocation } from './mentions';

/** `maybe` is for a name that is spelt the same, where nothing declares what it stands for. */
export type Match = 'yes' | 'maybe' | 'no';

export interface FormulaMentions {
  rewritten: FieldLocation[];
  /** Formulas that may mean the name, and so need a person's eye. */
  listed: FieldLocation[];
  apply(transaction: Transaction, to: string): void;
}

function respelt(text: string, use: NameUse, to: string): string {
  const [start, end] = use.at ?? [0, 0];
  const [before, old, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const inQuotes = `'${to.replace(/['\\]/g, '\\$&')}'`;
  if (/^['"]/.test(old)) return before + inQuotes + after;
  if (use.type === 'value') return before + (/^(0|[1-9]\d*)$/.test(to) ? to : inQuotes) + after;
  return isPlainName(to) ? before + to + after : `${before.replace(/\.\s*$/, '')}[${inQuotes}]${after}`;
}

export function formulaMentions(
  { settings, settingsEntry: entry }: Project,
  match: (use: NameUse) => Match,
): FormulaMentions {
  const found = settings.formulas.map(({ kind, tree, path, text }) => {
    const { uses } = namesIn(settings.registry, kind, tree);
    const sure = uses.filter((use) => use.at && match(use) === 'yes');
    return {
      path,
      text,
      // From the end, so that the places of the others hold.
      sure: sure.toSorted((a, b) => (b.at?.[0] ?? 0) - (a.at?.[0] ?? 0)),
      isUnsure: uses.some((use) => !sure.includes(use) && match(use) !== 'no'),
    };
  });
  const places = (formulas: typeof found): FieldLocation[] =>
    entry ? formulas.map(({ path }) => ({ entry, path })) : [];
  const changing = found.filter(({ sure }) => sure.length > 0);
  return {
    rewritten: places(changing),
    listed: places(found.filter(({ isUnsure }) => isUnsure)),
    apply(transaction, to) {
      const rewordings = changing.map(({ path, text, sure }) => ({
        path,
        isKey: false,
        value: sure.reduce((written, use) => respelt(written, use, to), text),
      }));
      if (entry && changing.length > 0) transaction.edit(entry.handle, (text) => reword(text, rewordings));
    },
  };
}

/** `yes` where a name means the thing by every way that it can be reached, and `maybe` where only by some. */
export function agreed(matches: readonly Match[]): Match {
  if (matches.every((each) => each === 'no')) return 'no';
  return matches.every((each) => each === 'yes') ? 'yes' : 'maybe';
}

const itemOf = (field: Field | undefined): Field | undefined =>
  field?.type === 'list' ? itemOf(field.item) : field;

/**
 * Matches a record's id or a vocabulary's value: one that is compared with a field (`gear == 'sword'`), or is the
 * key of a map (`baseStats.hp`). `holds` says whether such a field, or the keys of such a map, hold those names.
 */
export function valueMatcher(
  isName: (written: string) => boolean,
  holds: (field: Field, reach: Reach) => boolean,
): (use: NameUse) => Match {
  return (use) => {
    if (use.type === 'kind' || !isName(use.type === 'field' ? use.name : String(use.value))) return 'no';
    return agreed(
      use.reaches.map((reach): Match => {
        const field = use.type === 'field' ? reach.mapKey : itemOf(reach.field);
        if (field && holds(field, reach)) return 'yes';
        if (use.type === 'field' && !field) return reach.field || reach.keys.length === 1 ? 'no' : 'maybe';
        return !field || ['text', 'any', 'either'].includes(field.type) ? 'maybe' : 'no';
      }),
    );
  };
}
