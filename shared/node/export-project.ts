import { resolve } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/base/limits';
import { datasetsOf, savedTargets, type Target } from '../tools/export/datasets';
import { MANIFEST_FILE } from '../tools/export/export-schemas';
import { forTarget } from '../tools/export/for-target';
import { renderTarget } from '../tools/export/render';
import type { ExportRequest, ExportResult } from '../tools/export/request';
import { Failure } from '../base/failure';
import { printFile } from '../base/json/edit';
import type { Project } from '../core/project/project';
import { didYouMean, formatList, nearest, quoted } from '../base/wording';
import { checkGameSchemas, checkPublishedSchemas } from './export-check';
import { compareExport, makeExportFolder, writeExports } from './export-folder';
import { assertFitFolder, needsSaySo } from './export-place';
import { exclusively } from './interrupted';
import { sha256 } from './read-files';

/** A target that is not allowed has no texts. */
interface Plan {
  result: ExportResult;
  texts?: Map<string, string>;
}

const isPlain = ({ targets = [], out }: ExportRequest): boolean => targets.length === 0 && out !== undefined;

function chosenTargets(project: Project, request: ExportRequest): Target[] {
  const { targets = [], out = '', format, undoRemaps } = request;
  const saved = savedTargets(project);
  if (isPlain(request)) return [{ name: 'plain', out, format, undoRemaps }];
  if (targets.length > 1 && out !== '') throw new Failure('One folder can take only one target.', 'call');
  if (targets.length === 0 && saved.length === 0)
    throw new Failure(
      'Say where to export with --out <dir>, or save a target under exportTargets in project.json.',
      'call',
    );
  const names = saved.map(({ name }) => name);
  const unknown = targets.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Failure(`No export target ${quoted(unknown)}.${didYouMean(nearest(unknown, names))}`, 'call');
  return targets.length === 0 ? saved : saved.filter(({ name }) => targets.includes(name));
}

function withManifest(texts: Map<string, string>): Map<string, string> {
  const hashes = Object.fromEntries(
    [...texts.keys()].toSorted().map((name) => [name, sha256(texts.get(name) ?? '')]),
  );
  return texts.set(MANIFEST_FILE, printFile({ formatVersion: FORMAT_VERSION, files: hashes }));
}

export function assertAllowed(results: readonly ExportResult[]): void {
  const barred = results.find(({ outside, files }) => outside && files.length === 0);
  if (!barred) return;
  throw new Failure(
    `The target ${quoted(barred.target ?? '')} points at ${barred.out}, which is not a plain folder inside the project. If you trust that, add --allow-outside.`,
    'call',
  );
}

function assertNothingInTheWay(results: readonly ExportResult[]): void {
  const blocked = results.find(({ foreign }) => foreign.length > 0);
  if (!blocked) return;
  throw new Failure(
    `Nothing was exported: ${blocked.out} has ${formatList(blocked.foreign, 'and')}, which no earlier export wrote. Move what is in the way, or choose another folder.`,
  );
}

/** The one export behind the window and the command line. Every target is built and checked before any is written. */
export async function exportProject(
  project: Project,
  root: string,
  request: ExportRequest,
): Promise<ExportResult[]> {
  const datasets = datasetsOf(project);
  const targets = chosenTargets(project, request);
  checkPublishedSchemas(datasets);
  const plans: Plan[] = [];
  for (const target of targets) {
    const out = resolve(root, request.out ?? target.out.replaceAll('\\', '/'));
    if (plans.some(({ result }) => result.out === out))
      throw new Failure(`Nothing was exported: two targets share the folder ${out}.`);
    const outside = request.out === undefined && needsSaySo(root, out);
    const result: ExportResult = {
      target: isPlain(request) ? null : target.name,
      out,
      outside,
      files: [],
      foreign: [],
    };
    if (outside && request.allowOutside !== true && !request.allowOutside?.includes(out)) {
      plans.push({ result });
      continue;
    }
    assertFitFolder(project, root, out);
    const content = datasets.map((dataset) => forTarget(project, dataset, target));
    await checkGameSchemas(root, content, target);
    const texts = withManifest(renderTarget(project, content, target));
    plans.push({ result, texts });
  }
  const compared = ({ result, texts }: Plan): ExportResult => ({
    ...result,
    ...(texts && compareExport(result.out, texts)),
  });
  if (request.mode === 'check') return plans.map(compared);

  assertAllowed(plans.filter(({ texts }) => !texts).map(({ result }) => result));
  const placed = plans.map((plan) => ({ ...plan, folder: makeExportFolder(plan.result.out) }));
  // The folders are compared under their locks, or another export could change them before this one writes.
  return exclusively(
    placed.map(({ folder }) => folder),
    async () => {
      const ready = placed.map((plan) => ({ ...plan, result: compared(plan) }));
      const results = ready.map(({ result }) => result);
      assertNothingInTheWay(results);
      await writeExports(
        root,
        ready.map(({ folder, texts = new Map(), result }) => ({ folder, texts, files: result.files })),
      );
      return results;
    },
  );
}
