import { z } from '../../schemas/base/zod';
import type { GameLine } from '../core/store/link';
import type { SavePreview } from '../core/workspace/save-preview';
import type { IdMention } from '../tools/links/id-mentions';
import type { RecordPlace } from '../tools/links/places';
import { gives, none, place } from './call';
import { writes } from './writes';

export interface SourceExcerpt extends GameLine {
  text: string;
}

export const linkCalls = {
  /** What saving would do to the game's files, for the writes that `writesFor` gives. Nothing is written. */
  previewSave: { args: z.strictObject({ writes }), ...gives<SavePreview>() },
  /** The game's own text of the linked record that is saved at a path, or of the record that it is written inside. */
  recordSource: { args: z.strictObject({ path: place }), ...gives<SourceExcerpt | null>() },
  /** What holds a saved record's id in the game, and would be left alone by a rename or a deletion. */
  idMentions: { args: z.strictObject({ kind: z.string(), id: z.string().min(1) }), ...gives<IdMention[]>() },
  /** Where a new record can go. With more than one place, a save needs `Transaction.place` or `Workspace.place`. */
  recordPlaces: { args: z.strictObject({ kind: z.string() }), ...gives<RecordPlace[]>() },
  /** Until this is true, a save that would change a game's file fails with `needsConsent`. */
  mayWriteGame: { args: none, ...gives<boolean>() },
  /** Remembers the designer's consent for this project, on this computer. */
  allowGameWrites: { args: none, ...gives<null>() },
};
