import { referenceValue } from '../../../schemas/fields/references';
import { fieldAt } from '../../../schemas/fields/walk';
import { formatPath } from '../../../schemas/base/json-value';
import { didYouMean, formatList, nearest, noun, quoted } from '../../base/wording';
import type { Finding, QuickFix } from '../problems/problem';
import type { Catalog } from './catalog';
import type { CheckContext } from './check-context';
import type { Entry } from './entry';
import { idFaultFor } from './identity';
import { kindsOfMention, type Mention } from './read-fields';
import { isExternal, recordKinds, type Settings } from './settings';
import { didYouMeanInWords } from '../labels/option-words';

/** Past this many in one record, a dangling reference is reported without a search for its near miss. */
const MOST_SUGGESTIONS = 50;

/** The record that an id names, in the first of the kinds that has it. */
export function targetOf(catalog: Catalog, kinds: readonly string[], id: string): Entry | undefined {
  const kind = kinds.find((each) => catalog.has(each, id));
  return kind === undefined ? undefined : catalog.find(kind, id);
}

export function dangles(
  mention: Mention,
  { catalog, settings }: { catalog: Catalog; settings: Settings },
): boolean {
  if (catalog.has(mention.of, mention.name)) return false;
  return kindsOfMention(mention).every(
    (kind) =>
      !catalog.has(kind, mention.name) &&
      !isExternal(settings, kind, mention.name) &&
      // A folder that could not be read stands in the catalog under its own name, and is the one problem.
      catalog.find(kind, kind)?.draft.path !== kind,
  );
}

function danglingFinding(
  entry: Entry,
  mention: Mention,
  { catalog, settings }: CheckContext,
  suggest: boolean,
): Finding {
  const { of, name, path, isKey } = mention;
  const kinds = kindsOfMention(mention);
  const nounOf = (kind: string): string => noun(settings.registry.get(kind)?.singular ?? kind);
  const what = formatList(kinds.map(nounOf));
  if (name === '') return { code: 'dangling-reference', path, message: `No ${what || 'record'} is chosen.` };
  const near = suggest ? kinds.flatMap((kind) => catalog.nearestId(kind, name) ?? []) : [];
  const meant = near.length > 1 ? nearest(name, near) : near[0];
  const holder = fieldAt(entry.kind.field, entry.value, isKey ? path.slice(0, -1) : path);
  const field = isKey && holder?.type === 'map' ? holder.key : holder;
  const quickFixes: QuickFix[] = [];
  // Every numbered kind has a record 3, so a small number says nothing of which was meant.
  const owner =
    suggest && field?.type === 'reference' && !field.kindField && !/^\d{1,2}$/.test(name)
      ? recordKinds(settings.registry).find((kind) => kind.ships && catalog.has(kind.name, name))
      : undefined;
  if (owner) quickFixes.push({ type: 'widen', kind: owner.name, plural: noun(owner.plural) });
  if (meant !== undefined)
    quickFixes.push(
      isKey
        ? { type: 'rename-key', key: meant }
        : { type: 'set', value: field ? referenceValue(field, meant) : meant },
    );
  if (
    idFaultFor(settings.registry.get(of) ?? {}, name) === undefined &&
    meant?.toLowerCase() !== name.toLowerCase()
  )
    quickFixes.push({ type: 'create', kind: of, id: name });
  const elsewhere = owner ? ` One of the ${noun(owner.plural)} has that id.` : '';
  const opening = `No ${what} ${quoted(name)}.${elsewhere}`;
  const title = meant && targetOf(catalog, kinds, meant)?.title;
  return {
    code: 'dangling-reference',
    path,
    atKey: isKey,
    message: opening + didYouMean(meant),
    inWords: opening + didYouMeanInWords(name, meant, title ?? meant),
    quickFixes,
  };
}

export function checkReferences(entry: Entry, context: CheckContext): void {
  const dangling = entry.references.filter((mention) => dangles(mention, context));
  if (dangling.length === 0) return;
  const faulty = new Set(entry.findings.map(({ path }) => formatPath(path)));
  dangling
    .filter(({ path }) => !faulty.has(formatPath(path)))
    .forEach((mention, at) =>
      context.report(entry, danglingFinding(entry, mention, context, at < MOST_SUGGESTIONS)),
    );
}
