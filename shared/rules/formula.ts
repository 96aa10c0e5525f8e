/** X1 to X4: works out a formula from its parsed tree. The tree is plain data, and nothing in it is ever run as code. */
import { FORMULA_FUNCTIONS, type FormulaFunction, type FunctionName } from './formula-functions';
import {
  finite,
  memberOf,
  scalarOf,
  type FormulaScope,
  type FormulaValue,
  type FormulaScalar,
} from './formula-values';

export type BinaryOperator = keyof typeof OPERATIONS | '&&' | '||' | '??' | '==' | '!=';

/** `at` is where a name or a value starts and ends in the formula. */
export type Formula =
  | { type: 'literal'; value: FormulaScalar; at?: readonly [number, number] }
  | { type: 'name'; name: string; at?: readonly [number, number] }
  | { type: 'member'; of: Formula; key: Formula }
  | { type: 'unary'; operator: '-' | '+' | '!'; of: Formula }
  | { type: 'binary'; operator: BinaryOperator; left: Formula; right: Formula }
  | { type: 'conditional'; test: Formula; yes: Formula; no: Formula }
  | { type: 'call'; name: FunctionName; args: readonly Formula[] };

export type CompiledFormula = (scope: FormulaScope) => FormulaValue;

/** Typed as numbers, but texts and booleans act as they do in JavaScript. */
const OPERATIONS = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  '/': (a: number, b: number) => a / b,
  '%': (a: number, b: number) => a % b,
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
};

export function operandsOf(node: Formula): readonly Formula[] {
  switch (node.type) {
    case 'member':
      return [node.of, node.key];
    case 'unary':
      return [node.of];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
      return [node.test, node.yes, node.no];
    case 'call':
      return node.args;
    default:
      return [];
  }
}

const isTrue = (value: FormulaValue): boolean => Boolean(scalarOf(value) ?? value !== null);

function areEqual(left: FormulaValue, right: FormulaValue): boolean {
  // oxlint-disable-next-line eqeqeq -- a Djinn's tier "1" equals 1, as in JavaScript
  return (scalarOf(left) ?? undefined) === undefined ? left === right : scalarOf(left) == scalarOf(right);
}

function compileBinary(
  operator: BinaryOperator,
  left: CompiledFormula,
  right: CompiledFormula,
): CompiledFormula {
  if (operator === '??') return (scope) => left(scope) ?? right(scope);
  if (operator === '&&' || operator === '||')
    return (scope) => {
      const first = left(scope);
      return isTrue(first) === (operator === '&&') ? right(scope) : first;
    };
  if (operator === '==' || operator === '!=')
    return (scope) => areEqual(left(scope), right(scope)) === (operator === '==');
  const operate = OPERATIONS[operator];
  return (scope) => {
    const [a, b] = [scalarOf(left(scope)), scalarOf(right(scope))];
    if (a === null || b === null) return null;
    const result: FormulaScalar = operate(a as number, b as number);
    if (typeof result === 'string') scope.spend((result as string).length);
    return finite(result);
  };
}

/**
 * Turns a tree into a function that can be called for many records. `wrap` sees each node's function, and may
 * replace it, as with one that remembers its result.
 */
export function compileFormula(
  node: Formula,
  wrap: (node: Formula, compiled: CompiledFormula) => CompiledFormula = (_node, compiled) => compiled,
): CompiledFormula {
  const parts = operandsOf(node).map((child) => compileFormula(child, wrap));
  const [first, second, third] = parts as [CompiledFormula, CompiledFormula, CompiledFormula];
  switch (node.type) {
    case 'literal':
      return () => finite(node.value);
    case 'name':
      return (scope) => scope.name(node.name);
    case 'member':
      return wrap(node, (scope) => memberOf(first(scope), scalarOf(second(scope)), scope));
    case 'unary':
      return (scope) => {
        if (node.operator === '!') return !isTrue(first(scope));
        const value = scalarOf(first(scope));
        return value === null ? null : finite(node.operator === '-' ? -Number(value) : Number(value));
      };
    case 'binary':
      return compileBinary(node.operator, first, second);
    case 'conditional':
      return (scope) => (isTrue(first(scope)) ? second(scope) : third(scope));
    case 'call': {
      const { apply }: FormulaFunction = FORMULA_FUNCTIONS[node.name];
      return wrap(node, (scope) =>
        apply(
          parts.map((part) => part(scope)),
          scope,
        ),
      );
    }
  }
}
