import type { Node } from '@babel/types';
import { limits } from '../../../schemas/base/limits';
import {
  childrenOf,
  firstGap,
  isContainer,
  isScalar,
  SourceList,
  SourceObject,
  Unreadable,
  type Origin,
  type Scalar,
  type SourceValue,
} from '../sources/source-value';
import type { Scope } from './scope';

/** Operands are only ever scalars, which the language coerces here as it would in the game. */
type Operator = (a: number, b: number) => Scalar;

export const BINARY = new Map<string, Operator>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['**', (a, b) => a ** b],
  ['<<', (a, b) => a << b],
  ['>>', (a, b) => a >> b],
  ['>>>', (a, b) => a >>> b],
  ['|', (a, b) => a | b],
  ['&', (a, b) => a & b],
  ['^', (a, b) => a ^ b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
  ['===', (a, b) => a === b],
  ['!==', (a, b) => a !== b],
]);

export const UNARY = new Map<string, (a: Scalar) => Scalar>([
  ['-', (a) => -Number(a)],
  ['+', Number],
  ['~', (a) => ~Number(a)],
  ['!', (a) => !a],
  ['void', () => undefined],
]);

export const CONSTANTS = new Map<string, Scalar>([
  ['undefined', undefined],
  ['Infinity', Infinity],
  ['NaN', NaN],
  ['Math.PI', Math.PI],
  ['Math.E', Math.E],
  ['Math.SQRT2', Math.SQRT2],
  ['Number.MAX_SAFE_INTEGER', Number.MAX_SAFE_INTEGER],
]);

export const MATH = new Map<string, (...numbers: number[]) => number>(
  (['floor', 'ceil', 'round', 'trunc', 'abs', 'sign', 'min', 'max', 'sqrt', 'pow'] as const).map((name) => [
    `Math.${name}`,
    Math[name],
  ]),
);

export function withinSize(value: Scalar, at: Origin): SourceValue {
  return typeof value === 'string' && value.length > limits.fileBytes
    ? new Unreadable('This text comes to more than 5 MB, the most that a record can hold.', at)
    : value;
}

/** Joins scalars into a text, stopping before it can outgrow memory. */
export function joined(parts: readonly SourceValue[], separator: string, otherwise: Unreadable): SourceValue {
  let text = '';
  for (const [at, part] of parts.entries()) {
    if (!isScalar(part)) return part instanceof Unreadable ? part : otherwise;
    text += (at === 0 ? '' : separator) + String(part);
    if (text.length > limits.fileBytes) break;
  }
  return withinSize(text, otherwise.at);
}

export function memberOf(owner: SourceValue, key: string, absent: () => Unreadable): SourceValue {
  if (owner instanceof Unreadable) return owner;
  if (typeof owner === 'string' && key === 'length') return owner.length;
  if (!isContainer(owner)) return absent();
  const gap = firstGap(owner);
  if (gap) return gap;
  if (owner instanceof SourceObject) return owner.fields.has(key) ? owner.fields.get(key) : absent();
  if (key === 'length') return owner.items.length;
  return /^(0|[1-9]\d*)$/.test(key) && Number(key) < owner.items.length ? owner.items[Number(key)] : absent();
}

/** Copies as `{ ...from }` does, and gives the number of fields copied. */
export function spreadInto(
  target: SourceObject,
  from: SourceValue,
  node: Node,
  scope: Scope,
  isLate?: boolean,
): number {
  if (from instanceof Unreadable) target.gaps.add(from);
  else if (from instanceof SourceList || typeof from === 'string') target.gaps.add(scope.needsRunning(node));
  if (!(from instanceof SourceObject)) return 0;
  for (const [key, value] of from.fields) {
    target.fields.set(key, value);
    scope.trace?.copy(from, key, target, key, node, isLate);
  }
  for (const gap of from.gaps) target.gaps.add(gap);
  return from.fields.size + from.gaps.size;
}

/** Appends as `[...from]` does. */
export function appendTo(target: SourceList, from: SourceValue, node: Node, scope: Scope): void {
  if (!(from instanceof SourceList))
    return void target.gaps.add(from instanceof Unreadable ? from : scope.needsRunning(node));
  for (const [at, item] of from.items.slice().entries()) {
    scope.trace?.copy(from, at, target, target.items.length, node);
    target.items.push(item);
  }
  for (const gap of from.gaps) target.gaps.add(gap);
}

export function sizeOf(value: SourceValue): number {
  if (!isContainer(value)) return 1;
  return value.gaps.size + (value instanceof SourceList ? value.items.length : value.fields.size);
}

/** Marks a value, and all that it holds, as changed by code. Gives the number of places looked at. */
export function spoil(value: SourceValue, gap: Unreadable): number {
  const containers = new Set([value].filter(isContainer));
  let count = 0;
  for (const container of containers) {
    if (container.gaps.size === 0) container.gaps.add(gap);
    count += sizeOf(container);
    for (const child of childrenOf(container)) if (isContainer(child)) containers.add(child);
  }
  return count;
}
