import type { ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { Banner } from '../../parts/Banner';
import { useProject } from '../../state/live';
import { goToProblem } from '../../state/navigation';

/** Says why a text that was translated shows as missing, before someone translates it again. */
export function UnreadableTranslations({ language }: { language: string }): ReactElement | null {
  const { problems, catalog } = useProject();
  const faults = problems.filter(({ handle }) => {
    const entry = catalog.translations.entryOf(handle);
    return entry?.kind.language === language && entry.findings.length > 0;
  });
  const [first] = faults;
  if (!first) return null;
  const count = new Set(faults.map(({ handle }) => handle)).size;
  const actions = first.code === 'merge-conflict' ? undefined : { Repair: () => goToProblem(first) };
  return (
    <Banner severity="warning" role="note" actions={actions}>
      {pluralize(count, 'translation')} cannot be read, and {count === 1 ? 'shows' : 'show'} here as missing.
    </Banner>
  );
}
