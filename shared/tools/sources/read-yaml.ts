import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type Node,
  type Scalar,
} from 'yaml';
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { notesOnNumbers } from './respelt-numbers';
import {
  exactNumber,
  SourceList,
  SourceObject,
  Unreadable,
  type Origin,
  type SourceValue,
} from './source-value';

const PLAIN_TAG = /^(!|tag:yaml\.org,2002:(map|seq|str|int|float|bool|null))$/;

/** Unquoted words that are text in YAML 1.2, and a truth value, a date or a number to the many parsers of 1.1. */
const TYPED_IN_OLD_YAML = /^(yes|no|on|off|\d{4}-\d\d-\d\d|-?\d+(_\d+)+)$/i;

function notesOnTexts(file: string, texts: ReadonlySet<string>): string[] {
  if (texts.size === 0) return [];
  const examples = [...texts].slice(0, 5).map(quoted).join(', ');
  return [`${file} has unquoted values or keys that are read as text, and go out in quotes: ${examples}.`];
}

/** Reads YAML as one value, or as a list where it has several documents. `notes` say what will go out otherwise than it is written. */
export function readYaml(text: string, file: string): { value: SourceValue; notes: string[] } {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const originAt = (offset = 0): Origin => ({ file, line: lineCounter.linePos(offset).line });
  const anchors = new Map<string, SourceValue>();
  const numbers: [string, number][] = [];
  const madeText = new Set<string>();

  function scalarOf({ value, source = '', type, tag }: Scalar, at: Origin): SourceValue {
    if (typeof value === 'number') {
      numbers.push([source, value]);
      return exactNumber(source, value, at);
    }
    if (type === 'PLAIN' && !tag && typeof value !== 'boolean' && TYPED_IN_OLD_YAML.test(source))
      madeText.add(source);
    // YAML 1.1 has dates, which JSON holds as they are written.
    return value === null || typeof value === 'string' || typeof value === 'boolean' ? value : source;
  }

  /** `<<` brings the fields that the object does not write itself. */
  function merge(object: SourceObject, merged: SourceValue, inherited: Set<string>): void {
    for (const base of merged instanceof SourceList ? merged.items : [merged]) {
      if (!(base instanceof SourceObject)) {
        object.gaps.add(new Unreadable('`<<` merges something that is not an object.', object.at));
        continue;
      }
      for (const gap of base.gaps) object.gaps.add(gap);
      for (const [key, value] of base.fields) {
        if (object.fields.has(key)) continue;
        object.fields.set(key, value);
        inherited.add(key);
      }
    }
  }

  function valueOf(given: unknown): SourceValue {
    const node = given as Node | null;
    if (!node) return null;
    const at = originAt(node.range?.[0]);
    if (isAlias(node))
      return anchors.has(node.source)
        ? anchors.get(node.source)
        : new Unreadable(`No anchor is named ${quoted(node.source)}.`, at);
    const anchored = <Value extends SourceValue>(value: Value): Value => {
      if (node.anchor) anchors.set(node.anchor, value);
      return value;
    };
    if (node.tag && !PLAIN_TAG.test(node.tag))
      return anchored(new Unreadable(`The tag ${quoted(node.tag)} has no counterpart in JSON.`, at));
    if (isSeq(node)) {
      const list = anchored(new SourceList(at));
      for (const item of node.items) list.items.push(valueOf(item));
      return list;
    }
    if (!isMap(node)) return anchored(scalarOf(node, at));
    const object = anchored(new SourceObject(at));
    const inherited = new Set<string>();
    for (const pair of node.items) {
      const [key, value] = [isScalar(pair.key) ? pair.key : undefined, valueOf(pair.value)];
      const name = key?.source ?? '';
      if (!key) object.gaps.add(new Unreadable('A key here is not plain text.', at));
      else if (name === '<<' && key.type === 'PLAIN') merge(object, value, inherited);
      else {
        if (!inherited.delete(name) && object.fields.has(name))
          object.repeats.push([name, object.fields.get(name)]);
        object.fields.set(name, value);
        if (typeof key.value !== 'number') continue;
        // Only the key of a record keeps its type.
        if (value instanceof SourceObject && Number.isSafeInteger(key.value) && String(key.value) === name)
          (object.numberKeys ??= new Set()).add(name);
        else madeText.add(name);
      }
    }
    return object;
  }

  const values = documents.flatMap(({ errors: [error], contents }) => {
    if (error) throw new Failure(`${file}:${originAt(error.pos[0]).line} Broken YAML: ${error.message}.`);
    const value = valueOf(contents);
    return value === null ? [] : [value];
  });
  if (values.length === 0) throw new Failure(`${file} is empty.`);
  return {
    value: values.length === 1 ? values[0] : new SourceList({ file, line: 1 }, values),
    notes: [...notesOnNumbers(file, numbers), ...notesOnTexts(file, madeText)],
  };
}
