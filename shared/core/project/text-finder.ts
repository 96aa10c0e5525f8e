/** T1: finds the text that a translation was made for, from the files alone. */
import { MultiMap } from '../../base/multi-map';
import { ALIKE, similarity } from '../texts/follow-item';
import { isTextMark, likeness, patternOf, textMark, type Marks } from '../texts/marks';
import type { Entry } from './entry';
import { textsOf, type PlayerText } from './player-texts';
import { fewMarks, followText, listAround, marksOfRecord } from './text-marks';

/** A mark that more records have says nothing about which of them is meant. */
const MOST_HOLDERS = 50;

export interface Records {
  find(kind: string, id: string): Entry | undefined;
  all(kind: string): readonly Entry[];
}

/** What is known of the text that something was written for. */
export interface Claim {
  kind: string;
  record: string;
  field: string;
  source: string;
  marks: Marks;
}

export interface Found {
  record?: Entry;
  text?: PlayerText;
  /** Other records were looked at, so a change to one with any of the claim's marks may change the answer. */
  isContested?: boolean;
}

/** Marks age as a record is retuned, and then only its words can show that it is the same. */
function nearlyHolds(entry: Entry, { field, source }: Claim): boolean {
  return textsOf(entry).some(
    (each) => patternOf(each.field) === patternOf(field) && similarity(source, each.text) >= ALIKE,
  );
}

export class TextFinder {
  /** By kind: the records that have each mark. It is made when first asked for. */
  readonly #holders = new Map<string, MultiMap<string, Entry>>();

  constructor(private readonly records: Records) {}

  /** Notes a change to a record, and gives the marks by which it may now be taken for another, or no longer. */
  replace(old: Entry | undefined, entry: Entry | undefined): string[] {
    const telling: string[] = [];
    if (this.#holders.size === 0) return telling;
    const note = (action: 'add' | 'delete', each: Entry | undefined): void => {
      const holders = each && this.#holders.get(each.kind.name);
      if (!each || !holders) return;
      for (const mark of marksOfRecord(each)) {
        holders[action](mark, each);
        if (holders.get(mark).size <= MOST_HOLDERS + 1) telling.push(mark);
      }
    };
    note('delete', old);
    note('add', entry);
    return telling;
  }

  /** The records that have one of some marks. */
  lookalikes(kind: string, marks: readonly string[]): Set<Entry> {
    let holders = this.#holders.get(kind);
    if (!holders) {
      this.#holders.set(kind, (holders = new MultiMap()));
      for (const entry of this.records.all(kind))
        for (const mark of marksOfRecord(entry)) holders.add(mark, entry);
    }
    const found = new Set<Entry>();
    for (const mark of marks)
      if (holders.get(mark).size <= MOST_HOLDERS) for (const entry of holders.get(mark)) found.add(entry);
    return found;
  }

  /** The marks that a translation of a text is written with. */
  marksOf(text: PlayerText): Marks {
    const { entry, field } = text;
    const all = [...marksOfRecord(entry)];
    const texts = fewMarks(all.filter(isTextMark));
    const record = [...texts, ...all.filter((mark) => !isTextMark(mark))];
    const rivals = this.lookalikes(entry.kind.name, entry.kind.knownBy === 'position' ? record : texts);
    rivals.delete(entry);
    const items = listAround(entry, field);
    return {
      record,
      rival: Math.max(0, ...Array.from(rivals, (each) => likeness(record, marksOfRecord(each)).score)),
      items,
      at: items.findIndex(({ source }) => source.field === field),
    };
  }

  find(claim: Claim): Found {
    const found = this.#recordOf(claim);
    const { field, source, marks } = claim;
    const item = { old: patternOf(field) === field ? [] : marks.items, at: marks.at, text: source };
    return { ...found, text: found.record && followText(found.record, field, item) };
  }

  #recordOf(claim: Claim): Found {
    const { kind, field, source, marks } = claim;
    const named = this.records.find(kind, claim.record);
    if (marks.record.length === 0 || (named && !named.value)) return { record: named };
    const own = likeness(marks.record, named ? marksOfRecord(named) : new Set());
    const holdsSource = (entry: Entry): boolean => marksOfRecord(entry).has(textMark(field, source));
    // A position says little about which record is meant, since one deletion changes many.
    const isCounted = named?.kind.knownBy === 'position';
    const texts = marks.record.filter(isTextMark);
    const others = marks.record.length - texts.length;
    const sharesText = named !== undefined && !isCounted && (own.texts > 0 || holdsSource(named));
    const isSure = isCounted
      ? own.texts + own.others === marks.record.length
      : sharesText && (own.texts === texts.length || (own.others === others && own.score > marks.rival));
    if (isSure) return { record: named };

    const [best, next] = Array.from(this.lookalikes(kind, texts), (entry) => ({
      entry,
      ...likeness(marks.record, marksOfRecord(entry)),
    }))
      .filter(({ entry, score }) => entry !== named && score > Math.max(marks.rival, own.score))
      .toSorted((a, b) => b.score - a.score);
    const isSuccessor =
      best !== undefined &&
      ((best.texts + best.others) * 2 >= marks.record.length ||
        (holdsSource(best.entry) && best.texts * 2 > texts.length));
    // Records may share a text, such as a speaker, so one that has it can still have taken over another's id.
    const isOutdone =
      isSuccessor && best.texts > own.texts && (best.others > own.others || own.score <= marks.rival);
    if (sharesText && !isOutdone) return { record: named, isContested: true };
    if (isSuccessor) {
      // With every other field still its own, the named record may have been copied and then reworded.
      const isDoubtful = best.score === next?.score || (named && !isCounted && own.others >= best.others);
      return { record: isDoubtful ? undefined : best.entry, isContested: true };
    }
    const isSame = isCounted
      ? (own.score > marks.rival && (own.texts > 0 || own.others * 2 >= others)) ||
        (own.score === marks.rival && holdsSource(named))
      : others < 3 || own.others * 3 >= others || (named !== undefined && nearlyHolds(named, claim));
    return { record: isSame ? named : undefined, isContested: true };
  }
}
