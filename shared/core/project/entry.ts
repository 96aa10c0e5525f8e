import {
  formatPath,
  isObject,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { project } from '../../../schemas/settings/project';
import { parseJson } from '../../base/json/parse';
import { stemOf, type Draft, type Handle } from '../store/draft';
import type { RecordLink } from '../store/link';
import { severityOf } from '../problems/codes';
import { readFields, type Mention } from './read-fields';
import type { Finding } from '../problems/problem';
import { shapeFindings } from '../problems/shape';
import { idFaultFor, idPathOf, keysOf, writtenIdOf, type WrittenId } from './identity';
import type { Kind } from './kind';
import type { Settings } from './settings';

/** All that follows from one record's text and the settings, without looking at another record. */
export interface Entry {
  readonly handle: Handle;
  readonly draft: Draft;
  readonly kind: Kind;
  /** Set on a record that lives in one of the game's own files. */
  readonly link?: RecordLink;
  /** Absent while the text is not a JSON object. */
  readonly value: JsonObject | undefined;
  /** The id in the record or, while it has no usable one, the file's name. */
  readonly id: string;
  /** `id` in the type that the file has it in. */
  readonly writtenId: WrittenId;
  readonly hasId: boolean;
  /** Every id and alias that it answers to. A damaged record answers to any that it may have, so that references to it do not dangle. */
  readonly names: readonly string[];
  readonly title: string;
  readonly order: number;
  readonly findings: readonly Finding[];
  readonly references: readonly Mention[];
  /** The vocabulary values that it holds, apart from blanks and those that their field itself suggests. */
  readonly terms: readonly Mention[];
}

const NONE: readonly Finding[] = [];

/** One cause gives one problem: the first finding about a field stands for any others. */
function onePerField(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  const seen = new Set<string>();
  return findings.filter(({ path }) => !seen.has(formatPath(path)) && seen.add(formatPath(path)));
}

function wideIdFindings(kind: Kind, record: Json): readonly Finding[] {
  if (!kind.wideIds) return NONE;
  const path = idPathOf(kind);
  const id = valueAt(record, path);
  const message = id === undefined ? undefined : idFaultFor(kind, id);
  return message === undefined ? NONE : [{ code: 'bad-id', path, message }];
}

/** What a record without a usable id may be meant to be called. */
function possibleIds(kind: Kind, value: JsonObject | undefined, text: string): string[] {
  const path = idPathOf(kind);
  const key = JSON.stringify(path.at(-1));
  const rest = value ? [] : text.split(key).slice(1);
  const token = rest.map((after) => /^\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+)/.exec(after)?.[1]).find(Boolean);
  const written = token === undefined ? valueAt(value, path) : parseJson(token).value;
  const isName = typeof written === 'string' || (kind.wideIds && typeof written === 'number');
  return [isName ? String(written) : '', ...keysOf(kind, value)].filter((name) => name !== '');
}

/** The finding for a file that cannot be read as JSON. */
export function faultFinding(fault: Pick<Finding, 'code' | 'message' | 'offset'>): Finding {
  const inWords =
    fault.code === 'merge-conflict'
      ? 'Git could not merge this file. It cannot be used until the conflict is settled.'
      : undefined;
  return {
    path: [],
    ...fault,
    inWords,
    quickFixes: fault.code === 'encoding' ? [{ type: 'convert' }] : undefined,
  };
}

/** Whether git has left conflict markers in its file. */
export function hasMarkers({ findings }: Entry): boolean {
  return findings.some(({ code }) => code === 'merge-conflict');
}

function readText(
  kind: Kind,
  draft: Draft,
  settings: Settings,
): Pick<Entry, 'value' | 'findings' | 'references' | 'terms'> {
  const parsed = draft.fault ? { fault: draft.fault } : parseJson(draft.text);
  if (parsed.fault)
    return { value: undefined, findings: [faultFinding(parsed.fault)], references: [], terms: [] };
  const { value, numberFaults } = parsed;
  const { findings, references, terms } = readFields(kind.field, value, settings);
  const numbers = numberFaults.map((fault): Finding => ({ code: 'unsafe-number', ...fault }));
  const all = onePerField(numbers.concat(wideIdFindings(kind, value), shapeFindings(kind, value), findings));
  return {
    value: isObject(value) ? value : undefined,
    findings: all.length > 0 ? all : NONE,
    references,
    terms,
  };
}

export function readEntry(handle: Handle, draft: Draft, kind: Kind, settings: Settings): Entry {
  const { value, findings, references, terms } = readText(kind, draft, settings);
  const usable = kind.name === project.name ? undefined : writtenIdOf(kind, value);
  const writtenId = usable ?? stemOf(draft.path);
  const id = String(writtenId);
  const others = usable === undefined ? possibleIds(kind, value, draft.text) : keysOf(kind, value);
  const name = kind.titleField && valueAt(value, [kind.titleField]);
  const order = valueAt(value, ['$editor', 'order']);
  return {
    handle,
    draft,
    kind,
    value,
    id,
    writtenId,
    hasId: usable !== undefined,
    names: others.length > 0 ? [...new Set([id, ...others])] : [id],
    title:
      kind.name === project.name ? kind.singular : typeof name === 'string' && name.trim() !== '' ? name : id,
    order: typeof order === 'number' ? order : Infinity,
    findings,
    references,
    terms,
  };
}

/** A field of a kind, or a path into one with `*` for any item: `effects.*.value`. */
export type FieldPattern<Value> = (keyof Value & string) | `${keyof Value & string}.${string}`;

type Head<Pattern> = Pattern extends `${infer Key}.${string}` ? Key : Pattern;

export type Fielded<Value, Pattern> = Pick<Value, Head<Pattern> & keyof Value> & { id: string };

/** Whether a fault at a path lies inside one of the fields, or around it. */
export function touches(path: Path, patterns: readonly string[]): boolean {
  return patterns.some((pattern) =>
    pattern.split('.').every((step, at) => at >= path.length || step === '*' || step === path[at]),
  );
}

/** A record's value, typed, provided that the named fields have no error. Others may. */
export function validFields<Value, const Pattern extends FieldPattern<Value>>(
  entry: Entry | undefined,
  kind: KindShape<Value>,
  ...patterns: Pattern[]
): Fielded<Value, Pattern> | undefined {
  // A project's own kind can have a built-in one's name without its shape.
  if (!entry?.value || entry.kind.own !== kind.own) return undefined;
  if (entry.findings.some(({ code, path }) => severityOf(code) === 'error' && touches(path, patterns)))
    return undefined;
  return (entry.value.id === entry.id ? entry.value : { ...entry.value, id: entry.id }) as Fielded<
    Value,
    Pattern
  >;
}
