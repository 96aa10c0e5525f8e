import type { Highs } from 'highs';
import type { Schematic } from '../rules';
import { surveyChange, type Surveys } from '../review/survey';
import type { Dungeons } from './dungeons';
import type { Measure } from './measure';
import { answer, type Question } from './questions';
import { balanceReport, type BalanceReport, type ReportInput, type Step } from './report';
import { DEFAULT_SECONDS, solve, type Solution, type SolveOptions } from './solve';

/** What the window can ask of the solver's thread. All of it is plain data. */
export interface Jobs {
  solve: {
    input: { dungeons: Dungeons; schematic: Schematic; options: SolveOptions };
    progress: Solution;
    result: Solution;
  };
  report: { input: ReportInput; progress: Step; result: BalanceReport };
  answer: { input: Question; progress: never; result: Measure };
  survey: { input: { before: Dungeons; after: Dungeons }; progress: never; result: Surveys };
}

export type JobName = keyof Jobs;

export type JobMessage<Name extends JobName> =
  | { type: 'progress'; progress: Jobs[Name]['progress'] }
  | { type: 'done'; result: Jobs[Name]['result'] }
  | { type: 'failed'; message: string };

export const jobs: {
  [Name in JobName]: (
    highs: Highs,
    input: Jobs[Name]['input'],
    onProgress: (progress: Jobs[Name]['progress']) => void,
  ) => Jobs[Name]['result'];
} = {
  solve: (highs, { dungeons, schematic, options }, onProgress) =>
    solve(highs, dungeons, schematic, options, onProgress),
  report: balanceReport,
  answer: (highs, question) => answer(highs, question, DEFAULT_SECONDS),
  survey: (highs, { before, after }) => surveyChange(highs, before, after),
};
