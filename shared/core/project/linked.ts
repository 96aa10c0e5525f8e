/** How a project treats records that live in the game's own files. */
import { startsWith, valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { LINKED_FORMAT_VERSION } from '../../../schemas/base/limits';
import { withWideIds } from '../../../schemas/fields/wide-ids';
import { project } from '../../../schemas/settings/project';
import { SOURCES, sources, type LinkedSource } from '../../../schemas/settings/sources';
import { listAt } from '../../base/json/loose';
import { didYouMean, nearest, noun, quoted } from '../../base/wording';
import type { Finding } from '../problems/problem';
import type { GameLine, RecordLink } from '../store/link';
import type { Entry } from './entry';
import type { Registry } from './kind';

/** The sources that can be used, why others cannot, and the kinds with the ids that linked ones allow. */
export function declaredSources(
  kinds: Registry,
  settings: JsonObject,
): { sources: LinkedSource[]; registry: Registry; faults: Finding[] } {
  const registry = new Map(kinds);
  const faults: Finding[] = [];
  const usable = listAt(settings, SOURCES).flatMap((each, at) => {
    const source = sources.element.safeParse(each).data;
    if (!source) return [];
    const kind = source.kind === project.name ? undefined : registry.get(source.kind);
    if (kind && !kind.wideIds) registry.set(kind.name, withWideIds(kind));
    if (kind) return [source];
    const message = `No kind ${quoted(source.kind)}.${didYouMean(nearest(source.kind, kinds.keys()))}`;
    faults.push({ code: 'bad-declaration', path: [SOURCES, at, 'kind'], message });
    return [];
  });
  if (usable.length > 0 && settings.formatVersion === 1)
    faults.push({
      code: 'old-format',
      path: ['formatVersion'],
      message: `A project with sources should be of format ${LINKED_FORMAT_VERSION}, since an older Lorewright would export its linked kinds as empty lists.`,
      quickFixes: [{ type: 'set', value: LINKED_FORMAT_VERSION }],
    });
  return { sources: usable, registry, faults };
}

/** A field that the game works out in code is neither missing nor wrong. */
function isAboutCode({ code, path }: Finding, link: RecordLink): boolean {
  return link.code.some((each) =>
    each.isPart
      ? code === 'missing-field' && startsWith(path, each.path) && path.length === each.path.length + 1
      : startsWith(path, each.path),
  );
}

export function linkedEntry(entry: Entry, link: RecordLink): Entry {
  const { id = entry.id, faults } = link;
  const order = valueAt(entry.value, ['$editor', 'order']) === undefined ? link.order : entry.order;
  if (!faults) return { ...entry, link, order };
  const findings = faults.map(({ code, message, file, line }) => ({
    code,
    message,
    path: [],
    inGame: { file, line },
  }));
  const title = entry.draft.path === entry.kind.name ? `Source of ${noun(entry.kind.plural)}` : id;
  return { ...entry, link, order, id, names: [id], title, findings };
}

/** The findings to report. The others stay in the entry, so that nothing is computed from a value that is not there. */
export function withoutCode({ link }: Entry, findings: Finding[]): Finding[] {
  return link?.code.length ? findings.filter((finding) => !isAboutCode(finding, link)) : findings;
}

/** Whether an entry stands for a kind's sources that cannot be read, and is no record. */
export function isSourceStandIn({ link, draft, kind }: Entry): boolean {
  return link !== undefined && draft.path === kind.name;
}

/** What a message calls a record's place: its file, or the game's file and line. */
export function describeHome({ link, draft }: Entry): string {
  return link ? `${link.file}:${link.line}` : draft.path;
}

/** Where a person would look for a record. */
export function homeOf({ link, draft }: Entry): GameLine {
  return link ? { file: link.file, line: link.line } : { file: draft.path, line: 1 };
}
