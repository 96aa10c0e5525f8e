import jsep from 'jsep';
import { limits } from '../../schemas/base/limits';
import type { BinaryOperator, Formula } from '../rules/formula';
import { FORMULA_FUNCTIONS, type FormulaFunction, type FunctionName } from '../rules/formula-functions';
import { didYouMean, nearest, pluralize, quoted } from './wording';

export interface FormulaFault {
  message: string;
  /** Where in the formula it starts and ends. */
  at: readonly [number, number];
}

export type ParsedFormula = { tree: Formula; fault?: undefined } | { tree?: undefined; fault: FormulaFault };

type Node = jsep.CoreExpression & { at?: readonly [number, number] };

interface Parser {
  index: number;
  /** The character at `index`, which is empty at the end. */
  char: string;
  parse(): Node;
  throwError(description: string): never;
  gobbleSpaces(): void;
  gobbleExpression(): Node | false;
  gobbleExpressions(closingCode?: number): Node[];
  gobbleIdentifier(): Node;
  gobbleStringLiteral(): Node;
  gobbleNumericLiteral(): Node;
}

/**
 * jsep's nodes have no places, which marking a mistake and renaming a field both need. It also takes a space for a
 * comma, and passes over stray commas and semicolons.
 */
class PlacingParser extends (jsep as unknown as { Jsep: new (text: string) => Parser }).Jsep {
  override gobbleExpression(): Node | false {
    const node = super.gobbleExpression();
    this.gobbleSpaces();
    if (node && /[\p{L}\d_$'"(!]/u.test(this.char))
      this.throwError('An operator is missing between two values');
    return node;
  }

  override gobbleExpressions(closingCode?: number): Node[] {
    const node = this.gobbleExpression();
    if (this.char !== '' && this.char.charCodeAt(0) !== closingCode)
      this.throwError(`Unexpected "${this.char}"`);
    return node ? [node] : [];
  }

  override gobbleIdentifier(): Node {
    const start = this.index;
    return { ...super.gobbleIdentifier(), at: [start, this.index] };
  }

  override gobbleNumericLiteral(): Node {
    const start = this.index;
    return { ...super.gobbleNumericLiteral(), at: [start, this.index] };
  }

  override gobbleStringLiteral(): Node {
    const start = this.index;
    return { ...super.gobbleStringLiteral(), at: [start, this.index] };
  }
}

const OPERATORS = new Set('+ - * / % == != < <= > >= && || ??'.split(' '));
const INSTEAD = new Map([
  ['**', 'pow(x, n)'],
  ['^', 'pow(x, n)'],
  ['===', '=='],
  ['!==', '!='],
]);

class Mistake extends Error {
  constructor(
    message: string,
    readonly at?: readonly [number, number],
  ) {
    super(message);
  }
}

function checkCall(callee: Node, args: readonly Formula[]): FunctionName {
  if (callee.type !== 'Identifier') throw new Mistake('Only a function such as `sum` can be called.');
  const { name, at } = callee;
  if (!Object.hasOwn(FORMULA_FUNCTIONS, name))
    throw new Mistake(
      `There is no function ${quoted(name)}.${didYouMean(nearest(name, Object.keys(FORMULA_FUNCTIONS)))}`,
      at,
    );
  const { arity, usage }: FormulaFunction = FORMULA_FUNCTIONS[name as FunctionName];
  if (arity !== undefined && args.length !== arity)
    throw new Mistake(`${quoted(name)} takes ${pluralize(arity, 'value')}: ${quoted(usage)}.`, at);
  // What a formula reaches must be known without working it out, to find cycles and to follow renames.
  const named = name === 'all' ? args[0] : name === 'where' ? args[1] : undefined;
  if (named && (named.type !== 'literal' || typeof named.value !== 'string'))
    throw new Mistake(`${quoted(name)} needs a name in quotes: ${quoted(usage)}.`, at);
  return name as FunctionName;
}

function treeOf(node: Node, text: string, depth: number): Formula {
  if (depth > limits.formulaDepth)
    throw new Mistake(`A formula can be nested at most ${limits.formulaDepth} deep.`);
  const inner = (child: jsep.Expression): Formula => treeOf(child as Node, text, depth + 1);
  const unknown = (operator: string): Mistake => {
    const [start, instead] = [text.indexOf(operator), INSTEAD.get(operator)];
    const message = `There is no operator ${quoted(operator)}.${instead ? ` Use ${quoted(instead)}.` : ''}`;
    return new Mistake(message, [start, start + operator.length]);
  };
  switch (node.type) {
    case 'Literal':
      return { type: 'literal', value: node.value as string | number | boolean | null, at: node.at };
    case 'Identifier':
      return { type: 'name', name: node.name, at: node.at };
    case 'MemberExpression': {
      const { name, at } = node.property as Node & jsep.Identifier;
      if (node.optional) throw unknown('?.');
      return {
        type: 'member',
        of: inner(node.object),
        key: node.computed ? inner(node.property) : { type: 'literal', value: name, at },
      };
    }
    case 'UnaryExpression':
      if (node.operator === '~') throw unknown('~');
      return { type: 'unary', operator: node.operator as '-' | '+' | '!', of: inner(node.argument) };
    case 'BinaryExpression':
      if (!OPERATORS.has(node.operator)) throw unknown(node.operator);
      return {
        type: 'binary',
        operator: node.operator as BinaryOperator,
        left: inner(node.left),
        right: inner(node.right),
      };
    case 'ConditionalExpression':
      return {
        type: 'conditional',
        test: inner(node.test),
        yes: inner(node.consequent),
        no: inner(node.alternate),
      };
    case 'CallExpression': {
      const args = node.arguments.map(inner);
      return { type: 'call', name: checkCall(node.callee as Node, args), args };
    }
    case 'ArrayExpression':
      throw new Mistake('A list cannot be written out. Give a function its values one by one: `sum(a, b)`.');
    case 'ThisExpression':
      return { type: 'name', name: 'this' };
    default:
      throw new Mistake(
        text.trim() === '' ? 'The formula is empty.' : 'An operator is missing between two values.',
      );
  }
}

/** X1: reads a formula's text as a tree for `compileFormula`, or says what is wrong and where. */
export function parseFormula(text: string): ParsedFormula {
  const whole = [0, text.length] as const;
  if (text.length > limits.formulaLength)
    return {
      fault: {
        message: `A formula can hold at most ${pluralize(limits.formulaLength, 'character')}.`,
        at: whole,
      },
    };
  try {
    return { tree: treeOf(new PlacingParser(text).parse(), text, 1) };
  } catch (error) {
    if (error instanceof Mistake) return { fault: { message: error.message, at: error.at ?? whole } };
    const { description = 'This cannot be read', index = 0 } = error as {
      description?: string;
      index?: number;
    };
    return {
      fault: {
        message: `${description}.`,
        at: [Math.min(index, Math.max(0, text.length - 1)), Math.min(index + 1, text.length)],
      },
    };
  }
}
