import type { Highs } from 'highs';
import { monsters } from '../../schemas/kinds/monsters';
import type { Reader } from '../preview/reader';
import { AXES, type Monster } from '../rules';
import { listed, quoted } from '../wording';
import { Budget } from './budget';
import { readDungeons, type Dungeons } from './dungeons';
import { unknown, type Measure } from './measure';
import type { Pin } from './pin';
import { Explorer } from './reach';
import { solve } from './solve';
import type { Subject } from './subject';

export type SolverSubject = Exclude<Subject, { of: Pin['of'] }>;

/** A figure that takes the solver, with all that it is computed from. */
export interface Question {
  subject: SolverSubject;
  dungeons: Dungeons;
}

export function needsSolver(subject: Subject): subject is SolverSubject {
  return subject.of === 'bestBuild' || subject.of === 'unreachable' || subject.of === 'unfillable';
}

const tiersOf = (subject: SolverSubject): Extract<Subject, { of: 'unreachable' }>['tiers'] =>
  subject.of !== 'unfillable' && subject.tiers?.length ? subject.tiers : undefined;

const PROFILE = [...AXES, 'tags'] as const;

/** No answer depends on a monster's id, power or twins, so a change to those need not ask the solver again. */
function readProfiles(reader: Reader): Monster[] {
  return reader.project.catalog.distinct(monsters.name, PROFILE).map((entry, at) => {
    const { type, family, element, biome, tags } = reader.read(entry, monsters, PROFILE);
    return { id: String(at), type, family, element, biome, basePower: 0, tags };
  });
}

export function readQuestion(reader: Reader, subject: SolverSubject): Question {
  const schematicId = subject.of === 'bestBuild' ? subject.schematicId : undefined;
  const needsTiers = tiersOf(subject) !== undefined;
  return { subject, dungeons: readDungeons(reader, { schematicId, needsTiers, readRoster: readProfiles }) };
}

function countOf(findings: readonly { id: string; reason: string }[]): Measure {
  const detail = findings.map(({ id, reason }) => `${quoted(id)}: ${reason}`).join(' ');
  return { type: 'value', value: findings.length, detail: detail || undefined };
}

export function answer(highs: Highs, { subject, dungeons }: Question, seconds: number): Measure {
  const tiers = tiersOf(subject);
  if (subject.of === 'bestBuild') {
    const [schematic] = dungeons.schematics;
    const solution = schematic && solve(highs, dungeons, schematic, { tiers, seconds, ties: 'any' });
    if (solution?.proved === false) return unknown(`The best build was not proved in ${seconds} s.`);
    const figure = solution?.build?.[subject.figure];
    return figure
      ? { type: 'value', value: figure.value, figure }
      : unknown(`${quoted(subject.schematicId)} has no legal build.`);
  }
  const explorer = new Explorer(highs, dungeons);
  if (subject.of === 'unfillable') return countOf(explorer.unfillable);
  const budget = new Budget(seconds);
  const reaches = dungeons.synergies
    .filter(({ tier }) => !tiers || (tier && tiers.includes(tier)))
    .map((synergy) => explorer.reach(synergy, budget));
  const undecided = reaches.filter(({ state }) => state === 'undecided').map(({ id }) => quoted(id));
  return undecided.length > 0
    ? unknown(`${listed(undecided, 'and')} could not be settled in ${seconds} s.`)
    : countOf(reaches.filter((reach) => reach.state === 'unreachable'));
}
