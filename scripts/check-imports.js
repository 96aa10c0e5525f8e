/**
 * The part of the lint that needs the whole import graph: layers import downwards only, and no folders import
 * each other, directly or through others. Type imports count. It checks the folder that it is run in.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Lowest first. A folder may import from the rows above its own, and not from its neighbours in a row. */
const LAYERS = [
  ['schemas', 'shared/rules'],
  ['shared/base'],
  ['shared/core'],
  ['shared/tools'],
  ['shared/game'],
  ['shared/host'],
  ['shared/node'],
  ['cli', 'electron', 'renderer'],
];

/** Generic code is handed the kinds as a value. The expectations are the one kind that is a tool's own. */
const [GENERIC, BUILT_IN_KIND] = [/^shared\/(base|core|tools)\//, /^schemas\/kinds\/(?!expectations)/];

const files = new Set(
  ['schemas', 'shared', 'cli', 'electron', 'renderer']
    .filter((top) => existsSync(top))
    .flatMap((top) =>
      readdirSync(top, { recursive: true, encoding: 'utf8' }).map(
        (name) => `${top}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file)),
);

/** @param {string} file */
function importsOf(file) {
  const found = readFileSync(file, 'utf8').matchAll(/(?:from |import[ (]|new URL\()'(\.[^']*)'/g);
  return Array.from(found, ([, specifier = '']) => posix.join(posix.dirname(file), specifier)).flatMap(
    (stem) => ['', '.ts', '.tsx', '/index.ts'].map((end) => stem + end).find((each) => files.has(each)) ?? [],
  );
}

/** @param {string} file */
const layerOf = (file) => LAYERS.flat().find((layer) => file.startsWith(`${layer}/`));
/** @param {string | undefined} layer */
const rankOf = (layer) => LAYERS.findIndex((row) => row.some((each) => each === layer));

/** @type {string[]} */
const faults = [];
/** From a folder, to a folder, with one import as evidence. `a/**` is `a` with all that is under it. */
const edges = /** @type {Map<string, Map<string, string>>} */ (new Map());

for (const file of files) {
  if (!layerOf(file)) faults.push(`${file} is in no layer.`);
  for (const target of importsOf(file)) {
    const evidence = `${file} imports ${target}`;
    const [from, to] = [layerOf(file), layerOf(target)];
    if (from !== to && rankOf(to) >= rankOf(from)) faults.push(`${evidence}, which is not in a lower layer.`);
    if (GENERIC.test(file) && BUILT_IN_KIND.test(target)) faults.push(`${evidence}, a built-in kind.`);
    const [here, there] = [posix.dirname(file).split('/'), posix.dirname(target).split('/')];
    const shared = here.findIndex((name, at) => name !== there[at]);
    /** @type {(a: string, b: string) => unknown} */
    const link = (a, b) => a !== b && edges.set(a, (edges.get(a) ?? new Map()).set(b, evidence));
    link(here.join('/'), there.join('/'));
    if (shared >= 0 && shared < there.length)
      link(`${here.slice(0, shared + 1).join('/')}/**`, `${there.slice(0, shared + 1).join('/')}/**`);
  }
}

const finished = new Set();
/** @param {string[]} trail */
function findRings(trail) {
  const folder = trail.at(-1) ?? '';
  if (finished.has(folder)) return;
  for (const next of edges.get(folder)?.keys() ?? []) {
    if (!trail.includes(next)) findRings([...trail, next]);
    else {
      const ring = trail.slice(trail.indexOf(next));
      const steps = ring.map((each, at) => edges.get(each)?.get(ring[at + 1] ?? next));
      faults.push(`These folders import each other: ${ring.join(', ')}.\n  ${steps.join('\n  ')}`);
    }
  }
  finished.add(folder);
}
for (const folder of edges.keys()) findRings([folder]);

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
