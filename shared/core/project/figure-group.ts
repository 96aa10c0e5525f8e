/** How a kind defines its figures. Previews, pins, tests, reviews and the grid all work from these. */
import type { Highs } from 'highs';
import type { JsonObject } from '../../../schemas/base/json-value';
import type { z } from '../../../schemas/base/zod';
import type { Reader } from './reader';
import type { Row } from '../../rules';
import type { Catalog } from './catalog';
import type { Entry } from './entry';
import type { Project } from './project';

/** Null is a figure that is not there: a synergy that does not fire, a battle that never comes. */
export type Amount = number | boolean | null;

export interface FigureValue {
  value: Amount;
  /** The explanation: rows that add up to the value. */
  rows?: Row[];
  /** A sentence that says more, such as which records were counted. */
  detail?: string;
  /** What a formula gives where that is a text, and so no figure. */
  text?: string;
}

/** A value that a figure was worked out from. One without a `label` goes by its field. */
export interface FieldRead {
  label?: string;
  value: Amount | string;
  source?: Row['source'];
}

export interface FigureDefinition<Result = never> {
  /** For programs. An item follows it after a colon, and then the group's parameter: `stat:hp@20`. */
  name: string;
  /** As it reads inside a sentence. */
  label: string;
  unit?: string;
  /** What null reads as, where that is not "none". */
  absent?: string;
  /** Null is a failure to work it out, and so meets no expectation. */
  needsValue?: boolean;
  /** Makes this a family with one figure for each item, such as each of a boss's stats. */
  items?(result: Result): readonly string[];
  /** Nothing, where the record has no such figure. */
  value(result: Result, item: string): FigureValue | undefined;
  /** The explanation of a figure that is no sum of rows: the values that it read. */
  inputs?(catalog: Catalog, entry: Entry): FieldRead[];
  /** A label that depends on the item or the arguments. A family without this goes by its items. */
  describe?(item: string, catalog: Catalog, args: JsonObject): string;
  /** A label for a review's row. */
  describeChange?(label: string, before: Amount, after: Amount): string;
}

/** What a group's figures vary with, such as a level. */
export interface FigureParameter {
  /** Its key in the arguments. */
  key: string;
  /** Stands before its value in a figure's name. `@` marks a number, and the figure is then a curve. */
  separator: '@' | ':';
  /** The kind that its values are ids of. */
  kind?: string;
  /** It takes values beyond its choices, which its group's `read` judges. */
  isOpen?: boolean;
  choices(reader: Reader, entry: Entry): readonly (string | number)[];
  /** Ends a figure's label: "at level 20". */
  describe(choice: string | number, catalog: Catalog): string;
}

/** The figures that one run of the engine gives for a record. */
export type FigureGroup<Input = unknown, Result = unknown> = {
  parameter?: FigureParameter;
  /** `read` looks at nothing but the record itself, so a review can pass over the many that are unchanged. */
  selfContained?: boolean;
  /** Gathers all that the figures follow from. Equal inputs are not run twice, so keep it cheap. */
  read(reader: Reader, entry: Entry, args: JsonObject): Input;
  figures: readonly FigureDefinition<Result>[];
} & (
  | { run(input: Input): Result }
  /** Slow figures. Their input is plain data, for another thread. It throws a `Failure` where there is no answer. */
  | { solve(input: Input, highs: Highs, seconds: number): Result }
);

/** Names one figure of one record. */
export interface FigureAddress {
  kind: string;
  id: string;
  /** The definition's name. */
  figure: string;
  item?: string;
  args: JsonObject;
}

/** A way for an expectation to name a figure, with a form of its own. */
export interface SubjectForm<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** Unless it gives `args`, the subject's own fields are the arguments. */
  address(subject: z.infer<Schema>): Omit<FigureAddress, 'args'> & { args?: JsonObject };
}

export interface FigureChange {
  kind: string;
  id: string;
  /** The figure's name, such as `raw` or `synergy:pack_tactics`. */
  figure: string;
  label: string;
  before: Amount;
  after: Amount;
  absent?: string;
}

export interface SurveyResult {
  effects: FigureChange[];
  /** What could not be compared, and why. */
  notes: string[];
}

/** Compares slow figures for a whole kind at once, so that they share the solver's work and its time. */
export interface Survey<Input = unknown> {
  /** Starts a sentence about what it compares. */
  label: string;
  /** Plain data, for another thread. `present` is the newer side, for a survey that goes by what is pinned there. */
  read(reader: Reader, present: Project): Input;
  differs(before: Input, after: Input): boolean;
  compare(highs: Highs, before: Input, after: Input): SurveyResult;
}
