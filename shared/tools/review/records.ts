import { formatPath, sameJson, type Json } from '../../../schemas/base/json-value';
import { differences, type Difference } from '../../base/json/patch';
import type { Entry } from '../../core/project/entry';
import { homeOf, isSourceStandIn } from '../../core/project/linked';
import type { Project } from '../../core/project/project';
import { byCodeUnit } from '../../rules';

export interface RecordChange {
  kind: string;
  id: string;
  change: 'added' | 'removed' | 'changed';
  file: string;
  /** Empty unless the record was changed, and can be read on both sides. */
  fields: Difference[];
}

const LONGEST = 120;

export function describeJson(value: Json | undefined, longest: number): string {
  const text = value === undefined ? '(none)' : JSON.stringify(value);
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** Long values are shown from just before where they part, so that a comma in the third sentence is in sight. */
export function describeChange(
  change: Pick<Difference, 'before' | 'after'>,
  longest = LONGEST,
): Record<'before' | 'after', string> {
  const [was, now] = [describeJson(change.before, Infinity), describeJson(change.after, Infinity)];
  let same = 0;
  while (same < was.length && was[same] === now[same]) same++;
  const start = same > 60 && Math.max(was.length, now.length) > LONGEST ? same - 30 : 0;
  const shown = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, start + longest)}${text.length > start + longest ? '…' : ''}`;
  return { before: shown(was), after: shown(now) };
}

/** One line for a terminal. */
export function describeDifference(difference: Difference): string {
  const { before, after } = describeChange(difference, 400);
  return `${formatPath(difference.path)}: ${before} → ${after}`;
}

/** Records are matched by kind and id, so moving a file changes nothing. A duplicate goes by its path. */
function byIdentity({ catalog }: Project): Map<string, Entry> {
  return new Map(
    [...catalog.entries(), ...catalog.translations.entries()]
      .filter((entry) => !isSourceStandIn(entry))
      .map((entry) => {
        const { kind, id, draft } = entry;
        return [`${kind.name} ${id} ${catalog.find(kind.name, id) === entry ? '' : draft.path}`, entry];
      }),
  );
}

function isSame(was: Entry | undefined, now: Entry | undefined): boolean {
  if (!was || !now) return false;
  if (was.draft.text === now.draft.text) return true;
  const lines = ({ draft }: Entry): string => draft.text.replaceAll('\r\n', '\n');
  return was.value && now.value ? sameJson(was.value, now.value) : lines(was) === lines(now);
}

export function recordChanges(before: Project, after: Project): RecordChange[] {
  const [old, current] = [byIdentity(before), byIdentity(after)];
  return [...current]
    .filter(([key, entry]) => !isSame(old.get(key), entry))
    .concat([...old].filter(([key]) => !current.has(key)))
    .toSorted(([a], [b]) => byCodeUnit(a, b))
    .map(([key, entry]): RecordChange => {
      const { kind, id } = entry;
      const [was, now] = [old.get(key), current.get(key)];
      const change = was ? (now ? 'changed' : 'removed') : 'added';
      const all = was?.value && now?.value ? differences(was.value, now.value) : [];
      // A translation's marks mean nothing to a reader.
      const fields = kind.language === undefined ? all : all.filter(({ path }) => path[0] !== 'marks');
      return { kind: kind.name, id, change, file: homeOf(entry).file, fields };
    });
}
