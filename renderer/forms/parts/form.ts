import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import type { Field } from '../../../schemas/fields/descriptor';
import { referenceValue, referredId } from '../../../schemas/fields/references';
import { fieldAt } from '../../../schemas/fields/walk';
import {
  formatPath,
  isObject,
  samePath,
  startsWith,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { nextItem } from '../../../shared/core/editing/values';
import { insertItem } from '../../../shared/base/json/edit';
import { patchText } from '../../../shared/base/json/patch';
import type { Handle } from '../../../shared/core/store/draft';
import type { Problem } from '../../../shared/core/problems/problem';
import { valueInWords } from '../../../shared/tools/words/field-words';
import { edit, fieldName } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';

export interface FieldProps<Descriptor extends Field = Field> {
  field: Descriptor;
  value: Json | undefined;
  path: Path;
  /** Those at this field or inside it. */
  problems: readonly Problem[];
  /** Buttons that the field's parent wants beside it. */
  actions?: ReactNode;
}

/** Components that replace the generic ones, by path with `*` for any item: `slots.*.themed`. */
export type Widgets = Readonly<Record<string, ComponentType<FieldProps>>>;

/** The edits that a form makes. It is bound to one record, so a late keystroke cannot land in another. */
export class Form {
  /** Where emptied fields stood, so that clearing a box and typing again does not move its line. */
  readonly #removedAfter = new Map<string, string[]>();
  constructor(
    readonly handle: Handle,
    readonly widgets: Widgets = {},
  ) {}

  get record(): JsonObject | undefined {
    return currentWorkspace().project.catalog.get(this.handle)?.value;
  }

  /** One undo step. Undefined removes the field. */
  set(path: Path, value: Json | undefined): void {
    this.#write(path, value);
  }

  /** Joins the undo step of the typing that is going on in this field. */
  type(path: Path, value: Json | undefined): void {
    this.#write(path, value, `${this.handle} ${formatPath(path)}`);
  }

  leave(): void {
    currentWorkspace().history.endGesture();
  }

  /** Applies an edit from `shared/base/json/edit`. `verb` starts the undo label. */
  change(verb: string, path: Path, change: (text: string) => string): void {
    edit(`${verb} ${fieldName(this.handle, path)}`, (transaction) => transaction.edit(this.handle, change));
  }

  /** Changes several fields of the group around a path at once, as when its type is chosen. */
  reshape(path: Path, change: (group: JsonObject) => Json): void {
    const around = path.slice(0, -1);
    const group = valueAt(this.record, around);
    this.change('Change', path, (text) =>
      patchText(text, group, change(isObject(group) ? group : {}), around),
    );
  }

  /** Adds to the end of a list, which need not exist yet. The item is a blank one unless it is given. Returns its place. */
  append(path: Path, given?: Json): number {
    const entry = currentWorkspace().project.catalog.get(this.handle);
    const field = entry && fieldAt(entry.kind.field, entry.value, path);
    const value = valueAt(entry?.value, path);
    const items = Array.isArray(value) ? value : [];
    const item = given ?? (field?.type === 'list' ? nextItem(field, items) : null);
    if (value === undefined) this.set(path, [item]);
    else this.change('Add to', path, (text) => insertItem(text, path, items.length, item));
    return items.length;
  }

  #write(path: Path, value: Json | undefined, gesture?: string): void {
    const entry = currentWorkspace().project.catalog.get(this.handle);
    if (!entry) return;
    const parent = fieldAt(entry.kind.field, entry.value, path.slice(0, -1));
    const keys = parent?.type === 'group' ? Object.keys(parent.fields) : [];
    const key = String(path.at(-1));
    const place = formatPath(path);
    const siblings = valueAt(entry.value, path.slice(0, -1));
    const present = Object.keys(isObject(siblings) ? siblings : {});
    if (value === undefined && present.includes(key))
      this.#removedAfter.set(place, present.slice(0, present.indexOf(key)));
    const precededBy =
      this.#removedAfter.get(place) ?? (keys.includes(key) ? keys.slice(0, keys.indexOf(key)) : undefined);
    const label = `${value === undefined ? 'Remove' : 'Change'} ${fieldName(this.handle, path)}`;
    edit(label, (transaction) => transaction.set(this.handle, path, value, precededBy), gesture);
  }
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field must be inside a form.');
  return form;
}

const NONE: readonly Problem[] = [];

export function problemsUnder(problems: readonly Problem[], path: Path): readonly Problem[] {
  return problems.length === 0 ? NONE : problems.filter((problem) => startsWith(problem.path, path));
}

export function problemsAt(problems: readonly Problem[], path: Path): readonly Problem[] {
  return problems.filter((problem) => samePath(problem.path, path));
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** What a box shows for a value, even one of the wrong type. */
export function asText(value: Json | undefined): string {
  return value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);
}

/** What a picker shows for a value: its label, or the name of its record. */
export function useWords(field: Field, value: Json | undefined): string {
  const isName =
    field.type === 'reference' ? referredId(field, value) !== undefined : typeof value === 'string';
  return useSelected(({ project }) => (isName ? valueInWords(project, field, asText(value)) : asText(value)));
}

/** `useWords` for a chip, so that the box around it is not drawn again after every edit. */
export function ValueWords({ field, value }: Pick<FieldProps, 'field' | 'value'>): string {
  return useWords(field, value);
}

/** What a box's text is in the record. An emptied box gives null where that is allowed, or else no field. */
export function typedValue(field: Field, text: string): Json | undefined {
  if (text !== '') return referenceValue(field, text);
  return field.nullable ? null : field.optional ? undefined : text;
}

/** Inside lists the same help would stand under every item, so there it is only a tooltip. */
export function helpFor({ field, path }: Pick<FieldProps, 'field' | 'path'>): string | undefined {
  return path.some((step) => typeof step === 'number')
    ? undefined
    : field.help?.replace(/`([^`]*)`/g, '“$1”');
}
