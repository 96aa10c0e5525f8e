/**
 * What the saves of one open project did to the game. A record's value lacks its comments, code and aliases, so
 * only the earlier texts can take back a deletion that has been saved.
 */
import { sameJson, type JsonObject } from '../../../schemas/base/json-value';
import type { FilePatch } from '../patching';
import { latestThatFit, sameBytes } from '../patching/history';
import type { LinkedGame } from './linked-game';
import { placesOf } from './places';
import type { LinkedChange } from './record-changes';

const MOST_SAVES = 200;

/** Where a deleted record stood: at a position among the `ids` of a place. */
export interface FormerPlace {
  key: string;
  ids: string[];
  at: number;
  value: JsonObject | undefined;
  hasCode: boolean;
}

/** By `kind/id`. Undefined is a record that does not exist. */
type Values = Map<string, JsonObject | undefined>;

function valuesOn(side: 'was' | 'now', changes: readonly LinkedChange[]): Values {
  const entries = (of: typeof side): [string, JsonObject | undefined][] =>
    changes.flatMap((change) =>
      change[of]
        ? [[`${change.kind.name}/${change[of].id}`, of === side ? change[of].value : undefined]]
        : [],
    );
  return new Map([...entries(side === 'was' ? 'now' : 'was'), ...entries(side)]);
}

export class SaveLog {
  readonly formerPlaces = new Map<string, FormerPlace>();
  #saves: { before: Values; patches: readonly FilePatch[] }[] = [];

  /** Call with the game as it was before the save. */
  note(linked: LinkedGame, changes: readonly LinkedChange[], patches: readonly FilePatch[]): void {
    if (patches.length === 0) return;
    const saves = [...this.#saves, { before: valuesOn('was', changes), patches }].slice(-MOST_SAVES);
    this.#saves = latestThatFit(saves, (save) => save.patches.map(({ before }) => before));
    const deleted = new Map(changes.flatMap(({ was, now }) => (was?.raw && !now ? [[was.raw, was]] : [])));
    for (const kind of new Set(Array.from(deleted.values(), (was) => was.kind.name)))
      for (const { key, ids, records } of placesOf(linked, kind))
        for (const [at, record] of records.entries()) {
          const was = deleted.get(record);
          const hasCode = record.code.length > 0 || record.found.keys.some((each) => each !== was?.id);
          if (was) this.formerPlaces.set(`${kind}/${was.id}`, { key, ids, at, value: was.value, hasCode });
        }
  }

  /** The patches back to the earliest moment when the records were as some changes would leave them. */
  patchesBack({ game, records }: LinkedGame, changes: readonly LinkedChange[]): FilePatch[] | undefined {
    if (this.#saves.length === 0) return undefined;
    const now: Values = new Map(
      Array.from(records.values(), ({ kind, id, value }) => [`${kind.name}/${id}`, value]),
    );
    const wanted = valuesOn('now', changes);
    const isAs = (key: string, value: JsonObject | undefined): boolean =>
      sameJson(value, (wanted.has(key) ? wanted : now).get(key));
    const differing = new Set([...wanted.keys()].filter((key) => !isAs(key, now.get(key))));
    if (differing.size === 0) return undefined;
    const back = new Map<string, FilePatch>();
    let found: FilePatch[] | undefined;
    for (const { before, patches } of this.#saves.toReversed()) {
      for (const patch of patches) {
        const current = game.files.get(patch.path)?.bytes;
        // Somebody else has changed the file since, and that must not be taken back.
        if (!sameBytes(back.has(patch.path) ? back.get(patch.path)?.after : current, patch.after))
          return found;
        back.set(patch.path, { ...patch, before: current, after: patch.before });
      }
      for (const [key, value] of before) differing[isAs(key, value) ? 'delete' : 'add'](key);
      if (differing.size === 0)
        found = [...back.values()].filter((patch) => !sameBytes(patch.before, patch.after));
    }
    return found;
  }
}
