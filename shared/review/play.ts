import { own } from '../../schemas/json-value';
import { builds } from '../../schemas/kinds/builds';
import { evolutions } from '../../schemas/kinds/evolutions';
import { BUILD_FIGURES, EVOLUTION_FIGURES } from '../../schemas/kinds/expectations';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { figureNames, titleOf } from '../balance/subject';
import { firstFormOf } from '../djinn/chains';
import { bondResult } from '../preview/bond';
import { bossResult } from '../preview/boss';
import { buildResult } from '../preview/build';
import { preview, type Reader } from '../preview/reader';
import { soundValue, type Entry } from '../project/entry';
import type { Project } from '../project/project';
import { compareFigures, type Amount, type Effect, type Figures } from './effect';

type Row = [figure: string, label: string, value: Amount];

const figuresOf = (rows: Row[]): Figures =>
  new Map(rows.map(([figure, label, value]) => [figure, { label, value }]));

/** Compares each record of a kind that is on both sides. */
function compareKind(
  before: Project,
  after: Project,
  kind: string,
  rowsOf: (reader: Reader, entry: Entry) => Row[],
  pare: (effects: Effect[]) => Effect[] = (effects) => effects,
): Effect[] {
  const ids = new Set(after.catalog.all(kind).map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [was, now] = [before, after].map((project) => {
      const entry = project.catalog.find(kind, id);
      return entry && preview(project, (reader) => rowsOf(reader, entry));
    });
    if (!was || !now || (!was.ok && !now.ok)) return [];
    if (was.ok && now.ok) return pare(compareFigures(kind, id, figuresOf(was.value), figuresOf(now.value)));
    return { kind, id, figure: 'computable', label: 'can be computed', before: was.ok, after: now.ok };
  });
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
        `level that unlocks ${titleOf(reader.project, 'abilities', id)}`,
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
export function playEffects(before: Project, after: Project): Effect[] {
  const profileIds = after.catalog
    .all(playProfiles.name)
    .map(({ id }) => id)
    .filter((id) => before.catalog.find(playProfiles.name, id));
  return [
    ...compareKind(before, after, builds.name, buildRows).map(withVerb),
    ...compareKind(before, after, genusLoci.name, bossRows, endsOfEachCurve),
    ...compareKind(before, after, evolutions.name, (reader, entry) =>
      evolutionRows(reader, entry, profileIds),
    ),
  ];
}
