import { sameDraft, type Change, type Diff, type Handle } from './draft';

export interface UndoStep {
  readonly label: string;
  readonly diff: Diff;
}

export type Direction = 'undo' | 'redo';

const MOST_STEPS = 1000;

export function reversed(diff: Diff): Diff {
  return new Map(
    Array.from(diff, ([handle, { before, after }]) => [handle, { before: after, after: before }]),
  );
}

/** The two as one, unless something else changed a record between them. */
function joined(first: Diff, second: Diff): Diff | undefined {
  const diff = new Map<Handle, Change>(first);
  for (const [handle, change] of second) {
    const earlier = first.get(handle);
    if (earlier && !sameDraft(earlier.after, change.before)) return undefined;
    const before = earlier ? earlier.before : change.before;
    if (sameDraft(before, change.after)) diff.delete(handle);
    else diff.set(handle, { before, after: change.after });
  }
  return diff;
}

/** Two stacks of steps. Each step is kept as the diff that would be applied next. */
export class History {
  readonly #stacks: Record<Direction, UndoStep[]> = { undo: [], redo: [] };
  #openGesture: string | undefined;

  /** Edits that name the same gesture, such as typing in one field, become one step. Returns false if they cancel out. */
  record(label: string, diff: Diff, gesture?: string): boolean {
    const { undo } = this.#stacks;
    const last = gesture !== undefined && gesture === this.#openGesture ? undo.at(-1) : undefined;
    const whole = last && joined(reversed(last.diff), diff);
    if (whole) undo.pop();
    const step = whole ?? diff;
    if (step.size > 0) undo.push({ label, diff: reversed(step) });
    if (undo.length > MOST_STEPS) undo.shift();
    this.#stacks.redo = [];
    this.#openGesture = step.size > 0 ? gesture : undefined;
    return step.size > 0;
  }

  /** Makes a change part of the last step. Returns false if something else has come between them. */
  extend(diff: Diff, gesture?: string): boolean {
    const last = this.next('undo');
    const whole = last && joined(reversed(last.diff), diff);
    if (!whole) return false;
    this.#stacks.undo.pop();
    this.endGesture();
    this.record(last.label, whole, gesture);
    return true;
  }

  endGesture(): void {
    this.#openGesture = undefined;
  }

  next(direction: Direction): UndoStep | undefined {
    return this.#stacks[direction].at(-1);
  }

  /** Moves the next step to the other stack as it was really applied, or drops it when it was not. */
  advance(direction: Direction, applied?: Diff): void {
    this.endGesture();
    const step = this.#stacks[direction].pop();
    if (step && applied)
      this.#stacks[direction === 'undo' ? 'redo' : 'undo'].push({
        label: step.label,
        diff: reversed(applied),
      });
  }
}
