/** Makes a kind's linked records files of the project. The game's files are not touched. */
import { isObject, valueAt } from '../../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { SOURCES } from '../../../schemas/settings/sources';
import { Failure } from '../../base/failure';
import { printFile, removeValue } from '../../base/json/edit';
import { listAt } from '../../base/json/loose';
import { parseJson } from '../../base/json/parse';
import { noun } from '../../base/wording';
import type { Kind } from '../../core/project/kind';
import type { WrittenCode } from '../../core/store/link';
import type { DiskFile, Write } from '../../core/workspace/file-port';
import type { FilePatch } from '../patching';
import { notesPatch } from './editor-notes';
import type { LinkedGame } from './linked-game';

export interface Unlinking {
  writes: Write[];
  notes: FilePatch[];
  records: number;
  /** What the copies lack, since a record file cannot hold it. */
  leftBehind: Pick<WrittenCode, 'file' | 'line' | 'text'>[];
}

function withoutSources(text: string, kind: string): string {
  const sources = listAt(parseJson(text).value, SOURCES);
  const ours = [...sources.keys()].filter((at) => valueAt(sources[at], ['kind']) === kind);
  if (ours.length === sources.length) return removeValue(text, [SOURCES]);
  return ours.reduceRight((rest, at) => removeValue(rest, [SOURCES, at]), text);
}

/** Records of other kinds that the game writes inside this one's, such as inline affixes, are copied too. */
export function planUnlink(linked: LinkedGame, settings: DiskFile | null, kind: Kind): Unlinking {
  if (!linked.kinds.has(kind.name) || !settings)
    throw new Failure(`No source is linked as ${noun(kind.plural)}.`, 'call');
  if (settings.text !== linked.inputs.settings.text) throw new Failure(`Repair ${SETTINGS_FILE} first.`);
  const [fault] = linked.files.get(kind.name)?.link?.faults ?? [];
  if (fault)
    throw new Failure(
      `${fault.file}:${fault.line} ${fault.message} Repair it, or take the source out of ${SETTINGS_FILE} to do without its records.`,
    );
  const ours = [...linked.records].filter(([, { table }]) => table.source.kind === kind.name);
  const files = ours.flatMap(([path]) => linked.files.get(path) ?? []);
  const copies = files.flatMap(({ path, text }, at): Write[] => {
    const { value } = parseJson(text);
    if (!isObject(value)) return [];
    const $editor = { order: at + 1, ...(isObject(value.$editor) && value.$editor) };
    return [{ path, expect: null, content: { text: printFile({ ...value, $editor }), encoding: 'utf-8' } }];
  });
  const content = { text: withoutSources(settings.text, kind.name), encoding: settings.encoding };
  return {
    writes: [...copies, { path: SETTINGS_FILE, expect: settings.hash, content }],
    notes: notesPatch(
      linked.notes,
      ours.map(([, record]) => [`${record.kind.name}/${record.id}`, undefined]),
    ),
    records: copies.length,
    leftBehind: files.flatMap(({ link }) => [
      ...(link?.code ?? []),
      ...(link?.faults ?? []).map(({ file, line, message }) => ({ file, line, text: message })),
    ]),
  };
}
