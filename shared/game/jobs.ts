import type { Highs } from 'highs';
import { answer, type Measurement, type Question } from '../core/figures/measure';
import { builtInKinds } from '.';
import type { SurveyResult } from '../core/project/figure-group';
import type { Schematic } from '../rules';
import { runSurveys, type SurveyJob } from '../tools/review/review';
import type { Snapshot } from '../core/workspace/snapshot';
import type { FightSetup } from '../rules/fight-setup';
import type { Subject } from '../tools/expectations/subject';
import { findMisspellings, type Misspelling, type SpellingJob } from '../tools/texts/spell';
import { proposeTuning, type Proposal } from '../tools/tuning/propose';
import { suggestVariables, type Suggestions } from '../tools/tuning/suggest';
import type { TuningRequest } from '../tools/tuning/tune';
import { mapColumn, type ColumnInput, type MapColumn } from './fights/level-map';
import { studyFights, type FightStudy } from './fights/study';
import type { Dungeons } from './dungeons/solver/dungeons';
import {
  balanceReport,
  type BalanceReport,
  type ReportInput,
  type ReportProgress,
} from './dungeons/balance/report';
import { DEFAULT_SECONDS, solve, type Solution, type SolveOptions } from './dungeons/balance/solve';

/** What the window can ask of the solver's thread. All of it is plain data. */
export interface Jobs {
  solve: {
    input: { dungeons: Dungeons; schematic: Schematic; options: SolveOptions };
    progress: Solution;
    result: Solution;
  };
  report: { input: ReportInput; progress: ReportProgress; result: BalanceReport };
  answer: { input: Question; progress: never; result: Measurement };
  survey: { input: SurveyJob[]; progress: never; result: SurveyResult[] };
  study: { input: { setup: FightSetup; seed: number; runs: number }; progress: never; result: FightStudy };
  map: { input: ColumnInput[]; progress: never; result: MapColumn[] };
  spell: { input: SpellingJob; progress: never; result: Misspelling[] };
  suggest: { input: { snapshot: Snapshot; subject: Subject }; progress: never; result: Suggestions };
  /** Its progress is the number of tries. */
  tune: { input: { snapshot: Snapshot; request: TuningRequest }; progress: number; result: Proposal };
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
  answer: (highs, question) => answer(builtInKinds, question, highs, DEFAULT_SECONDS),
  survey: (highs, surveys) => runSurveys(builtInKinds, surveys, highs),
  study: (_highs, { setup, seed, runs }) => studyFights(setup, seed, runs),
  map: (_highs, columns) => columns.map(mapColumn),
  spell: (_highs, job) => findMisspellings(job),
  suggest: (_highs, { snapshot, subject }) => suggestVariables(builtInKinds, snapshot, subject),
  tune: (highs, input, onProgress) => proposeTuning(builtInKinds, input, highs, onProgress),
};
