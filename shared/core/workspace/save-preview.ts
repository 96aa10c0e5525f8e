/** What a save would do to the game's files, and which records it would refuse. Nothing here writes. */
import type { Handle } from '../store/draft';
import type { Documents } from './documents';
import type { Write } from './file-port';
import { saveGroups, writesFor } from './saving';

/** One of the game's files as it is and as it would be. A side that is null does not exist. */
export interface PatchPreview {
  file: string;
  before: string | null;
  after: string | null;
}

export interface Refusal {
  /** That of the write which it is about. */
  path: string;
  reason: string;
  /** The record is new, and could go in several places. */
  needsPlace?: boolean;
}

export type SavePreview = { patches: PatchPreview[] } | { refusal: Refusal };

export interface RefusedRecord extends Refusal {
  handle: Handle;
}

export interface Forecast {
  patches: PatchPreview[];
  refused: RefusedRecord[];
  /** There were too many refusals to find them all, so the patches are not known either. */
  isCutShort?: true;
}

const MOST_REFUSALS = 10;

/** As in a save, a record that is refused holds back those that were changed with it, and no others. */
export async function forecastSave(
  documents: Documents,
  preview: (writes: Write[]) => Promise<SavePreview>,
  handles: Iterable<Handle> = documents.files.unsaved,
): Promise<Forecast> {
  const { files } = documents;
  const refused: RefusedRecord[] = [];
  const groups = saveGroups(documents, handles).flatMap((group) => {
    const undecided = group.find((handle) => files.needsChoice(handle));
    const writes =
      undecided === undefined
        ? writesFor(documents, group)
        : { handle: undecided, message: 'It also changed on disk.' };
    if (Array.isArray(writes)) return writes.length > 0 ? { group, writes } : [];
    refused.push({ handle: writes.handle, path: documents.pathOf(writes.handle), reason: writes.message });
    return [];
  });
  for (let tries = 0; groups.length > 0; tries++) {
    if (tries === MOST_REFUSALS) return { patches: [], refused, isCutShort: true };
    const result = await preview(groups.flatMap(({ writes }) => writes));
    if ('patches' in result) return { patches: result.patches, refused };
    const { refusal } = result;
    const at = groups.findIndex(({ writes }) => writes.some(({ path }) => path === refusal.path));
    const group = groups.splice(Math.max(at, 0), 1)[0]?.group ?? [];
    const handle = group.find((each) => documents.pathOf(each) === refusal.path) ?? group[0] ?? '';
    refused.push({ ...refusal, handle });
  }
  return { patches: [], refused };
}
