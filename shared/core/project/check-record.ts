import { termKey } from '../../../schemas/base/vocabularies';
import type { Entry } from './entry';
import { quoted } from '../../base/wording';
import { twinFinding } from './advice';
import type { CheckContext } from './check-context';
import { checkIdentity, checkPositions } from './check-identity';
import { checkTranslationsOf } from './check-translations';
import { runOwnChecks } from './formula-checks';
import { picturesIn } from './pictures';
import { checkReferences } from './references';

/** The checks that every record gets, then those of its kind. */
export function checkRecord(entry: Entry, context: CheckContext): void {
  const isOriginal = checkIdentity(entry, context);
  if (!context.settings.readable) return;
  checkPositions(entry, context);
  checkReferences(entry, context);
  for (const { path, written, file } of picturesIn(entry.kind.field, entry.value)) {
    const fault = context.catalog.pictures.faultOf(file);
    const where = file === written ? '' : `, which from the project is ${quoted(file)},`;
    if (fault)
      context.report(entry, {
        code: 'missing-picture',
        path,
        message: `The picture ${quoted(written)}${where} ${fault}.`,
      });
  }
  for (const term of entry.terms) {
    if (context.settings.vocabulary.has(term.of)) continue;
    const meant = context.catalog.spellings.meant(term.of, term.name);
    if (meant !== undefined && termKey(term.of, meant) !== termKey(term.of, term.name))
      context.report(entry, twinFinding(term, meant, entry.value ?? null));
  }
  if (!isOriginal) return;
  checkTranslationsOf(entry, context);
  entry.kind.check?.(entry, context);
  runOwnChecks(entry, context);
}
