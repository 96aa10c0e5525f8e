import { samePath } from '../../../schemas/base/json-value';
import { termKey } from '../../../schemas/base/vocabularies';
import type { Entry } from './entry';
import { isExternal } from './settings';
import { didYouMean, noun, quoted } from '../../base/wording';
import { twinFinding } from './advice';
import type { CheckContext } from './check-context';
import { checkIdentity, checkPositions } from './check-identity';
import { idFaultFor } from './identity';
import type { Mention } from './read-fields';
import type { Finding, QuickFix } from '../problems/problem';

/** Past this many in one record, a dangling reference is reported without a search for its near miss. */
const MOST_SUGGESTIONS = 50;

function dangles({ of, name }: Mention, { catalog, settings }: CheckContext): boolean {
  if (catalog.has(of, name) || isExternal(settings, of, name)) return false;
  // A folder that could not be read stands in the catalog under its own name, and is the one problem.
  return catalog.find(of, of)?.draft.path !== of;
}

function dangling({ of, name, path, isKey }: Mention, context: CheckContext, suggest: boolean): Finding {
  const what = noun(context.settings.registry.get(of)?.singular ?? of);
  if (name === '') return { code: 'dangling-reference', path, message: `No ${what} is chosen.` };
  const meant = suggest ? context.catalog.nearestId(of, name) : undefined;
  const quickFixes: QuickFix[] = [];
  if (meant !== undefined)
    quickFixes.push(isKey ? { type: 'rename-key', key: meant } : { type: 'set', value: meant });
  if (
    idFaultFor(context.settings.registry.get(of) ?? {}, name) === undefined &&
    meant?.toLowerCase() !== name.toLowerCase()
  )
    quickFixes.push({ type: 'create', kind: of, id: name });
  return {
    code: 'dangling-reference',
    path,
    atKey: isKey,
    message: `No ${what} ${quoted(name)}.${didYouMean(meant)}`,
    quickFixes,
  };
}

/** The checks that every record gets, then those of its kind. */
export function checkRecord(entry: Entry, context: CheckContext): void {
  const isOriginal = checkIdentity(entry, context);
  if (!context.settings.readable) return;
  checkPositions(entry, context);
  let reported = 0;
  for (const mention of entry.references) {
    if (dangles(mention, context) && !entry.findings.some(({ path }) => samePath(path, mention.path)))
      context.report(entry, dangling(mention, context, reported++ < MOST_SUGGESTIONS));
  }
  for (const term of entry.terms) {
    if (context.settings.vocabulary.has(term.of)) continue;
    const meant = context.catalog.spellings.meant(term.of, term.name);
    if (meant !== undefined && termKey(term.of, meant) !== termKey(term.of, term.name))
      context.report(entry, twinFinding(term, meant, entry.value ?? null));
  }
  if (isOriginal) entry.kind.check?.(entry, context);
}
