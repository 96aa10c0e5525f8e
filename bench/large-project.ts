import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { JsonObject } from '../schemas/base/json-value';
import { printFile } from '../shared/base/json/edit';

const SAMPLE = 'content';

const recordsOf = (kind: string): JsonObject[] =>
  readdirSync(join(SAMPLE, kind))
    .toSorted()
    .map((name) => JSON.parse(readFileSync(join(SAMPLE, kind, name), 'utf8')) as JsonObject);

/** Grows the sample to a number of records: 200 synergies, 100 schematics, 200 builds, and the rest monsters. */
export function writeLargeProject(root: string, size: number): void {
  const random = xoroshiro128plus(size);
  const pick = <Item>(items: readonly Item[]): Item => items[uniformInt(random, 0, items.length - 1)] as Item;
  mkdirSync(root, { recursive: true });
  // Formulas, fights and languages have benchmarks of their own, which add them.
  cpSync(SAMPLE, root, {
    recursive: true,
    filter: (path) => !/translations\.|parties|fair_at_ten/.test(path),
  });
  const settings = JSON.parse(readFileSync(join(root, 'project.json'), 'utf8')) as JsonObject;
  writeFileSync(
    join(root, 'project.json'),
    printFile({ ...settings, ownFields: undefined, ownChecks: undefined, languages: undefined }),
  );
  const grow = (
    kind: string,
    total: number,
    vary: (model: JsonObject, id: string) => JsonObject,
  ): string[] => {
    const models = recordsOf(kind);
    return Array.from({ length: total - models.length }, (_, at) => {
      const id = `${kind}_${at}`;
      writeFileSync(join(root, kind, `${id}.json`), printFile({ ...vary(pick(models), id), id }));
      return id;
    });
  };
  const count = (): number =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json')).length -
    1;

  const roster = recordsOf('monsters');
  grow('synergies', 200, (model, name) => ({ ...model, name }));
  grow('schematics', 100, (model, name) => ({ ...model, name }));
  const builds = recordsOf('builds');
  const monsterIds = grow(
    'monsters',
    size - count() - (200 - builds.length) + roster.length,
    (model, baseName) => ({
      ...model,
      baseName,
      element: pick(roster).element ?? '',
      biome: pick(roster).biome ?? '',
      basePower: uniformInt(random, 10, 200),
    }),
  );
  // Every slot of the Infernal Pit takes any monster, so these builds are legal.
  const placements = (): JsonObject =>
    Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`slot_${at + 1}`, pick(monsterIds)]));
  grow('builds', 200, (_model, name) => ({ name, schematicId: 'infernal_pit', placements: placements() }));
}
