import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walk } from '../../../schemas/fields/walk';
import type { Json, Path } from '../../../schemas/base/json-value';
import { expectationsIn, trialOf } from '../../../shared/tools/expectations/trial';
import { figuresOf } from '../../../shared/core/figures/evaluate';
import { setValue } from '../../../shared/base/json/edit';
import { builtInKinds } from '../../../shared/game';
import { derived } from '../../../shared/core/project/derived';
import { Project } from '../../../shared/core/project/project';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { review } from '../../../shared/tools/review/review';
import type { Draft } from '../../../shared/core/store/draft';
import { Folder, SAMPLE } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const sample = (await open(new Folder(SAMPLE))).project;
const draftsOf = ({ catalog }: Project) =>
  new Map(Array.from(catalog.entries(), ({ handle, draft }) => [handle, draft]));
const titleOf = derived(shownTitle);

/** Every value of the sample, with the others that its field holds somewhere. */
const places: { handle: string; path: Path; values: Json[] }[] = [];
const valuesByField = new Map<string, Json[]>();
for (const { handle, kind, value } of sample.catalog.entries()) {
  walk(kind.field, value!, {
    known(field, found, path, isKey) {
      if (isKey || path.length === 0 || (field.type === 'text' && field.long)) return;
      const key = `${kind.name} ${path.filter((step) => typeof step === 'string').join()}`;
      const values = valuesByField.get(key) ?? valuesByField.set(key, [0, 'nothing']).get(key)!;
      values.push(found);
      places.push({ handle, path, values });
    },
  });
}

/** A change to any value, or a file that is cut short, removed, doubled or put back. */
function randomChange(project: Project, at: number, choice: number): Map<string, Draft | undefined> {
  const { handle, path, values } = places[at % places.length]!;
  const [first, now] = [sample.catalog.get(handle)!.draft, project.catalog.get(handle)];
  const way = first.path === 'project.json' ? 9 : choice % 10;
  if (!now?.value) return new Map([[handle, first]]);
  if (way === 0) return new Map([[handle, undefined]]);
  if (way === 1) return new Map([[handle, { ...first, text: first.text.slice(0, -4) }]]);
  if (way === 2)
    return new Map([[`${handle} copy`, { ...first, path: first.path.replace('.json', '_2.json') }]]);
  return new Map([[handle, { ...first, text: setValue(first.text, path, values[choice % values.length]) }]]);
}

/** Gives a project with the same last good values as one that was edited, and nothing remembered. */
function replayed(changes: Map<string, Draft | undefined>[]) {
  const project = new Project(builtInKinds, draftsOf(sample));
  for (const change of changes) project.update(change);
  return project;
}

function everythingTracked(project: Project) {
  const entries = [...project.catalog.entries()];
  return JSON.stringify({
    titles: entries.map((entry) => titleOf(project, entry)),
    figures: entries.map((entry) =>
      Array.from(figuresOf(project, entry), ([name, { label, value }]) => [name, label, value]),
    ),
    trials: expectationsIn(project).map((entry) => ({ ...trialOf(project, entry), entry: undefined })),
    review: review(sample, project),
  });
}

test('after random edits, every tracked result equals one worked out afresh', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 12 });
  const property = fc.property(fc.noBias(steps), (picks) => {
    const project = replayed([]);
    const changes: Map<string, Draft | undefined>[] = [];
    everythingTracked(project);
    for (const [at, choice] of picks) {
      changes.push(randomChange(project, at, choice));
      project.update(changes.at(-1)!);
      expect(project.problems).toEqual(new Project(builtInKinds, draftsOf(project), 'read').problems);
      expect(everythingTracked(project)).toBe(everythingTracked(replayed(changes)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.TRACKING_RUNS ?? 6), endOnFailure: true });
});

test('a result is worked out again only after a change to what it read', async () => {
  const workspace = await open(new Folder(SAMPLE));
  const figures = () => figuresOf(workspace.project, entryOf(workspace, 'builds/pit_two_demons'));
  const first = figures();
  setField(workspace, 'genus-loci/valinar', ['baseStats', 'hp'], 1);
  setField(workspace, 'djinn/flint', ['name'], 'Chert');
  expect(figures()).toBe(first);
  setField(workspace, 'monsters/fire_imp', ['basePower'], 999);
  expect(figures().get('power')!.value).toBeGreaterThan(first.get('power')!.value as number);
});
