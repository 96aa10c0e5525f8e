import { builds } from '../../../schemas/kinds/builds';
import { djinn } from '../../../schemas/kinds/djinn';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { monsters } from '../../../schemas/kinds/monsters';
import { playProfiles } from '../../../schemas/kinds/play-profiles';
import { schematics } from '../../../schemas/kinds/schematics';
import { Failure } from '../../base/failure';
import { readBondInput } from '../djinn/read';
import { bossResult } from '../bosses/read';
import { fightVectors } from '../fights/vectors';
import { readBuildInput, readBuildPlan, readSchematic, type BuildPlan } from '../dungeons/read';
import { preview, type Reader } from '../../core/project/reader';
import { bondReport, bossReport, buildReport } from './reports';
import type { Entry } from '../../core/project/entry';
import type { WorkedOutFile } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { evaluateBuild, projectBond, softCapped } from '../../rules';

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

/** A record whose numbers are kept elsewhere, such as a schematic with an external affix, is left out. */
function forEach<Value>(
  project: Project,
  kind: { name: string },
  compute: (reader: Reader, entry: Entry) => Value[],
): Value[] {
  return project.catalog.all(kind.name).flatMap((entry) => {
    const result = preview(project, (reader) => compute(reader, entry));
    // JSON would write such a number as null.
    if (result.ok && !isFiniteThroughout(result.value))
      throw new Failure(
        `Nothing was exported: a figure worked out for ${entry.draft.path} is not finite. A number that it comes from is far too large or too small.`,
      );
    return result.ok ? result.value : [];
  });
}

function bossTables(project: Project): unknown {
  const tables = forEach(project, genusLoci, (reader, boss) => [
    [boss.id, bossReport(bossResult(reader, boss)).levels] as const,
  ]);
  return Object.fromEntries(tables);
}

function buildVector(reader: Reader, { schematicId, placements, heroTags = [] }: BuildPlan): unknown {
  const input = { schematicId, placements, heroTags };
  const {
    inactive: _inactive,
    illegal: _illegal,
    ...expected
  } = buildReport(evaluateBuild(readBuildInput(reader, input)));
  return { input, expected };
}

/** Fills a schematic by striding through the roster: one monster throughout, two mixes, and one with a gap. */
function stridingPlans(reader: Reader, schematic: Entry, start: number): BuildPlan[] {
  const { catalog } = reader.project;
  const roster = catalog.handlesOf(monsters.name);
  const { slots } = readSchematic(reader, schematic.id);
  if (roster.length === 0) return [];
  return [0, 1, 5, 11].map((stride) => ({
    schematicId: schematic.id,
    placements: Object.fromEntries(
      slots
        .slice(stride === 11 ? 1 : 0)
        .map(({ id }, at) => [
          id,
          catalog.get(roster[(start * 7 + at * stride) % roster.length] ?? '')?.id ?? '',
        ]),
    ),
  }));
}

/** Inputs with the engine's results, for checking an engine written in another language. */
function testVectors(project: Project): unknown {
  const { softCap } = project.settings.rules;
  let count = 0;
  const fights = fightVectors(project);
  return {
    softCap: [0, softCap.knee, softCap.knee + 1, softCap.cap, softCap.cap * 3].map((raw) => ({
      input: { raw },
      expected: { effective: softCapped(raw, softCap) },
    })),
    builds: [
      ...forEach(project, builds, (reader, build) => [buildVector(reader, readBuildPlan(reader, build))]),
      ...forEach(project, schematics, (reader, schematic) =>
        stridingPlans(reader, schematic, count++).map((plan) => buildVector(reader, plan)),
      ),
    ],
    bosses: forEach(project, genusLoci, (reader, boss) =>
      bossReport(bossResult(reader, boss)).levels.map(({ level, ...expected }) => ({
        input: { bossId: boss.id, level },
        expected,
      })),
    ),
    bond: forEach(project, playProfiles, (reader, profileEntry) =>
      project.catalog.all(djinn.name).flatMap(({ id }) => {
        if (project.catalog.usesOf(djinn.name, id).some(({ path }) => path[0] === 'targetDjinnId')) return [];
        const input = readBondInput(reader, id, profileEntry);
        const { waitBattles, segments } = input.profile;
        return [
          {
            input: { djinnId: id, profile: { waitBattles, segments } },
            expected: bondReport(projectBond(input)),
          },
        ];
      }),
    ),
    ...(fights.length > 0 && { fights }),
  };
}

export const engineFiles: readonly WorkedOutFile[] = [
  { name: 'boss-tables', option: 'bossTables', type: 'Record<string, Types.BossLevel[]>', value: bossTables },
  { name: 'test-vectors', option: 'testVectors', value: testVectors },
];

export const engineDeclarations = `export interface Rules {
  softCap: { knee: number; cap: number; scope: 'total' | 'perType'; [field: string]: unknown };
  neutralElements: string[];
  lootEffects: string[];
  bossStatRounding: 'floor' | 'round' | 'none';
  bond: { perUse: number; perSummon: number; perWin: number; max: number; carryOver: boolean; [field: string]: unknown };
  discoveryRewards?: Record<string, Record<string, number | string | boolean>>;
  [field: string]: unknown;
}

export interface BossLevel {
  level: number;
  stats: Record<string, number>;
  abilities: string[];
  rewards: Record<string, number>;
  recommendedPower?: number;
}`;
