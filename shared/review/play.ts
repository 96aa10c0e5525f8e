import { own } from '../../schemas/json-value';
import type { KindShape } from '../../schemas/kind';
import { builds } from '../../schemas/kinds/builds';
import { evolutions } from '../../schemas/kinds/evolutions';
import { BUILD_FIGURES, EVOLUTION_FIGURES } from '../../schemas/kinds/expectations';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { figureNames } from '../balance/subject';
import { firstFormOf } from '../djinn/chains';
import { bondResult, readProfile } from '../preview/bond';
import { bossResult } from '../preview/boss';
import { buildResult } from '../preview/build';
import { preview, type Reader } from '../preview/reader';
import { soundValue, type Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { IsAffected } from './affected';
import { compareFigures, type Amount, type Effect, type Figures } from './effect';

type Row = [figure: string, label: string, value: Amount];

const figuresOf = (rows: Row[]): Figures =>
  new Map(rows.map(([figure, label, value]) => [figure, { label, value }]));

export interface Comparison {
  effects: Effect[];
  /** As `kind/id`, what an error kept from being compared at all. */
  uncompared: string[];
}

/** Compares the records of a kind that are on both sides. */
function compareKind(
  sides: readonly Project[],
  kind: string,
  ids: readonly string[],
  rowsOf: (reader: Reader, entry: Entry) => Row[],
  pare: (effects: Effect[]) => Effect[] = (effects) => effects,
): Comparison {
  const uncompared: string[] = [];
  const effects = ids.flatMap((id) => {
    const [was, now] = sides.map((project) => {
      const entry = project.catalog.find(kind, id);
      return entry && preview(project, (reader) => rowsOf(reader, entry));
    });
    if (!was || !now) return [];
    if (was.ok && now.ok) return pare(compareFigures(kind, id, figuresOf(was.value), figuresOf(now.value)));
    if (was.ok || now.ok)
      return { kind, id, figure: 'computable', label: 'can be computed', before: was.ok, after: now.ok };
    uncompared.push(`${kind}/${id}`);
    return [];
  });
  return { effects, uncompared };
}

function buildRows(reader: Reader, entry: Entry): Row[] {
  const result = buildResult(reader, entry);
  return [
    ['legal', 'is legal', result.legal],
    ...BUILD_FIGURES.map((figure): Row => [figure, figureNames[figure], result[figure].value]),
    ...result.active.map(({ id, name, amplified }): Row => [`synergy:${id}`, name, amplified]),
  ];
}

function withVerb(effect: Effect): Effect {
  if (!effect.figure.startsWith('synergy:')) return effect;
  const verb = effect.after === null ? 'loses' : effect.before === null ? 'gains' : 'bonus from';
  return { ...effect, label: `${verb} ${effect.label}` };
}

function bossRows(reader: Reader, entry: Entry): Row[] {
  const levels = bossResult(reader, entry);
  const unlocks = levels
    .toReversed()
    .flatMap(({ level, abilities }) =>
      abilities.map((id): Row => [
        `ability:${id}`,
        `level that unlocks ${reader.project.catalog.titleOf('abilities', id)}`,
        level,
      ]),
    );
  const bonus = soundValue(entry, genusLoci, 'firstClearBonus')?.firstClearBonus ?? {};
  return [
    ['maxPowerLevel', 'highest level', levels.length],
    ...unlocks,
    ...Object.keys(bonus).map((name): Row => [
      `firstClear:${name}`,
      `first-clear ${name}`,
      own(bonus, name) ?? null,
    ]),
    ...levels.flatMap(({ level, stats, rewards, recommendedPower }) => {
      const row = (figure: string, name: string, value: number): Row => [
        `${figure}@${level}`,
        `${name} at level ${level}`,
        value,
      ];
      return [
        ...Object.entries(stats).map(([name, { value }]) => row(`stat:${name}`, name, value)),
        ...Object.entries(rewards).map(([name, { value }]) => row(`reward:${name}`, name, value)),
        ...(recommendedPower ? [row('recommendedPower', 'recommended power', recommendedPower.value)] : []),
      ];
    }),
  ];
}

/** Of the levels that a boss has on both sides, the first and last that differ stand for those between. */
function endsOfEachCurve(effects: Effect[]): Effect[] {
  const levels = effects.find(({ figure }) => figure === 'maxPowerLevel');
  const highest = levels ? Math.min(Number(levels.before), Number(levels.after)) : Infinity;
  const curves = new Map<string, Effect[]>();
  for (const effect of effects) {
    const [, curve = effect.figure, level = 0] = /^(.*)@(\d+)$/s.exec(effect.figure) ?? [];
    const [first] = curves.get(curve) ?? [];
    if (Number(level) <= highest) curves.set(curve, first ? [first, effect] : [effect]);
  }
  return [...curves.values()].flat();
}

function evolutionRows(reader: Reader, entry: Entry, profileIds: readonly string[]): Row[] {
  const start = firstFormOf(reader.project, reader.read(entry, evolutions, ['sourceDjinnId']).sourceDjinnId);
  return profileIds.flatMap((profileId) => {
    const profile = reader.entry(playProfiles, profileId);
    const outcome = bondResult(reader, start, profile).evolutions.find(({ id }) => id === entry.id);
    return EVOLUTION_FIGURES.map((figure): Row => [
      `${figure}:${profileId}`,
      `${figureNames[figure]} (${profile.title})`,
      outcome?.[figure] ?? null,
    ]);
  });
}

/** What the engine makes of both sides: saved builds, bosses, and evolutions under each play profile. */
export function playEffects(before: Project, after: Project, isAffected: IsAffected): Comparison {
  const sides = [before, after];
  // A project's own kind of the same name holds something else.
  const idsOf = ({ name }: KindShape): string[] =>
    [...new Set(after.catalog.all(name).flatMap(({ id, kind }) => (kind.own ? [] : id)))].filter((id) =>
      before.catalog.find(name, id),
    );
  const affected = (kind: KindShape): string[] => idsOf(kind).filter((id) => isAffected(kind.name, id));
  const evolutionIds = affected(playProfiles).length > 0 ? idsOf(evolutions) : affected(evolutions);
  const profileIds = evolutionIds.length > 0 ? idsOf(playProfiles) : [];
  const sound = profileIds.filter((id) =>
    sides.every((side) => preview(side, (reader) => readProfile(reader, reader.entry(playProfiles, id))).ok),
  );
  const parts = [
    compareKind(sides, builds.name, affected(builds), buildRows, (effects) => effects.map(withVerb)),
    compareKind(sides, genusLoci.name, affected(genusLoci), bossRows, endsOfEachCurve),
    compareKind(sides, evolutions.name, evolutionIds, (reader, entry) => evolutionRows(reader, entry, sound)),
  ];
  return {
    effects: parts.flatMap(({ effects }) => effects),
    uncompared: [
      ...parts.flatMap(({ uncompared }) => uncompared),
      ...profileIds.filter((id) => !sound.includes(id)).map((id) => `${playProfiles.name}/${id}`),
    ],
  };
}
