import { PICTURE_FILE } from '../../../schemas/fields/scalars';
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { extensionOf, unknownFormat } from '../sources/source-files';
import { checkNames, takeSource } from './choose-parts';
import type { ImportCollector } from './collector';
import { SeveralParts } from './plan';
import type { ImportSource } from './sources';

/** Prose, sound and engines' sidecar files. Any other file that was not read may be a record in an unknown format. */
const NOT_A_RECORD =
  /\.(md|txt|pdf|wav|ogg|mp3|meta|import|uid)$|(^|\/)(readme|licen[cs]e|thumbs\.db|desktop\.ini)$/i;

/** Names the files of a folder that were not read. */
function noteNeighbours(collector: ImportCollector, sources: readonly ImportSource[]): void {
  const endings = new Set(sources.map(({ file }) => extensionOf(file)));
  for (const file of sources.flatMap(({ neighbours = [] }) => neighbours)) {
    // A file that is named as the records' files are is probably one of them, and damaged.
    if (endings.has(extensionOf(file)))
      collector.skip({ file, line: 1, reason: unknownFormat(file).message });
    else if (NOT_A_RECORD.test(file) || PICTURE_FILE.test(file))
      collector.plan.notes.push(`${quoted(file)} is passed over, as no file of data.`);
    else collector.passOver(`${quoted(file)} is passed over, as its format cannot be imported.`);
  }
}

/** Takes the records of every file. One that is refused among others costs only itself. */
export function takeSources(collector: ImportCollector, sources: readonly ImportSource[]): void {
  checkNames(sources, collector.options.from);
  const refused: [ImportSource, Failure][] = [];
  for (const source of sources) {
    const taken = collector.records.length;
    try {
      takeSource(collector, source);
    } catch (error) {
      if (
        !(error instanceof Failure) ||
        (error.blame === 'call' && !source.isSupport) ||
        collector.records.length > taken
      )
        throw error;
      refused.push([source, error]);
    }
  }
  const unexpected = refused.filter(([{ isSupport }]) => !isSupport);
  const [, first] = unexpected[0] ?? refused[0] ?? [];
  if (first && refused.length === sources.length) throw first;
  for (const [{ file }, { message }] of unexpected) collector.skip({ file, line: 1, reason: message });
  for (const [, error] of refused) if (error instanceof SeveralParts) collector.passOver(error.message);
  noteNeighbours(collector, sources);
}
