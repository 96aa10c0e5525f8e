import { decode } from '../base/json/encoding';
import type { SavePreview } from '../core/workspace/save-preview';
import type { HandlersOf } from '../host/call';
import type { linkCalls } from '../host/link-calls';
import type { ProjectSession } from './project-session';

const textOfBytes = (bytes: Uint8Array | undefined): string | null => (bytes ? decode(bytes).text : null);

/** `session` gives the open project. What needs the parser is loaded when it is called for. */
export function linkHandlers(session: () => ProjectSession): HandlersOf<typeof linkCalls> {
  return {
    async previewSave({ writes }): Promise<SavePreview> {
      const plan = await session().port.withLinks((linked, files) => files.plan(linked, writes));
      if (plan && 'message' in plan)
        return { refusal: { path: plan.path, reason: plan.reason, needsPlace: plan.needsPlace } };
      const patches = (plan?.patches ?? []).map(({ name, before, after }) => ({
        file: name,
        before: textOfBytes(before),
        after: textOfBytes(after),
      }));
      return { patches };
    },
    async recordSource({ path }) {
      const excerpt = await session().port.withLinks(async ({ game, records, kinds }) => {
        const { raw, unread, extracted, table } = records.get(path) ?? {};
        const holder = kinds.get(table?.source.kind ?? '')?.records[extracted?.holders[0] ?? -1];
        const value = (raw ?? holder)?.found.object ?? unread?.cause;
        return value && (await import('../tools/patching')).sourceOf(game, value);
      });
      return excerpt ? { file: excerpt.file, line: excerpt.line, text: excerpt.source } : null;
    },
    async idMentions({ kind, id }) {
      const { port, root } = session();
      return (await import('./game-mentions')).mentionsInGame(port, root, kind, id);
    },
    async recordPlaces({ kind }) {
      const places = await session().port.withLinks(async (linked) =>
        (await import('../tools/links/places')).placesOf(linked, kind),
      );
      return (places ?? []).map(({ key, label, file, line, ids }) => ({ key, label, file, line, ids }));
    },
    mayWriteGame: () => session().mayWriteGame(),
    allowGameWrites: () =>
      session()
        .allowGameWrites()
        .then(() => null),
  };
}
