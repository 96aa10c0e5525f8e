import { Button } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { capitalize } from '../../../shared/base/wording';
import { standingOf, type Standing } from '../../../shared/core/project/translation';
import { languageName } from '../../../shared/core/texts/languages';
import { SHEET_EXTENSIONS } from '../../../shared/tools/sources/source-files';
import { progressOf, translatableTexts } from '../../../shared/tools/texts/translator-file';
import { openDialog } from '../../state/app-state';
import { useDerived, useProject } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { useKept } from '../../state/use-kept';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber } from '../../ui/format';
import { PageHeader } from '../../ui/PageHeader';
import { search } from '../../ui/search';
import { Toggles } from '../../ui/Toggles';
import { VirtualList } from '../../ui/VirtualList';
import { RoundTrip } from '../import/RoundTrip';
import { Filters } from './desk-parts';
import { LanguageSelect } from './LanguageSelect';
import { TRANSLATION_ROW_HEIGHT, TranslationRow } from './TranslationRow';

import { UnattachedDialog } from './UnattachedDialog';
import { UnreadableTranslations } from './UnreadableTranslations';

const EVERYTHING: { query: string; standing: Standing | 'all' } = { query: '', standing: 'all' };

/** Each text beside its translation. */
export function TranslationDesk({ language }: { language: string }): ReactElement {
  const project = useProject();
  const { translations } = project.catalog;
  const texts = useDerived(translatableTexts, []);
  const [filter, setFilter] = useKept('translation filter', EVERYTHING);
  // Typing a translation does not filter again, so a row stays while it is filled in.
  const shown = useMemo(() => {
    const written = translations.inLanguage(language);
    const { standing, query } = filter;
    const inScope =
      standing === 'all'
        ? texts
        : texts.filter((text) => standingOf(written.get(text.key), text) === standing);
    return search(inScope, query, ({ text, entry, label, key }) => [
      text,
      entry.title,
      label,
      written.get(key)?.text ?? '',
    ]);
  }, [translations, texts, filter, language]);
  const progress = progressOf(project, language, texts.length);
  const counted = (standing: Standing): string =>
    `${capitalize(standing)} ${formatNumber(progress[standing])}`;
  const unattached = translations.unattached(language).length;
  return (
    <>
      <PageHeader
        title="Writer's desk"
        summary={`${formatNumber(progress.current)} of ${formatNumber(texts.length)} in ${languageName(language)}`}
      >
        <LanguageSelect
          language={language}
          showsProgress
          onPick={(tag) => goToPage('desk', tag || 'source')}
        />
        <RoundTrip
          label="For a translator"
          formats={['po', 'xlsx', 'csv']}
          write={async (format) => (await import('./translator-files')).writeFile(language, format)}
          readLabel="Read back…"
          extensions={['po', ...SHEET_EXTENSIONS]}
          read={async (files) => (await import('./translator-files')).readFile(language, files)}
        />
      </PageHeader>
      <UnreadableTranslations language={language} />
      <Filters query={filter.query} onQuery={(query) => setFilter({ ...filter, query })}>
        <Toggles
          label="Standing"
          value={filter.standing}
          options={{
            all: 'All',
            missing: counted('missing'),
            stale: counted('stale'),
            current: counted('current'),
          }}
          onChange={(standing) => setFilter({ ...filter, standing })}
        />
        {unattached > 0 && (
          <Button
            color="warning"
            sx={{ flex: 'none' }}
            onClick={() => openDialog(<UnattachedDialog language={language} />)}
          >
            {unattached} unattached…
          </Button>
        )}
      </Filters>
      {shown.length === 0 ? (
        <EmptyState title="No text matches" advice="Loosen the search or the filter to see more.">
          <Button onClick={() => setFilter(EVERYTHING)}>Show every text</Button>
        </EmptyState>
      ) : (
        <VirtualList
          key={JSON.stringify(filter)}
          role="list"
          aria-label="Translations"
          count={shown.length}
          rowHeight={TRANSLATION_ROW_HEIGHT}
          wraps
        >
          {(index) => {
            const source = shown[index];
            return source && <TranslationRow key={source.key} source={source} language={language} />;
          }}
        </VirtualList>
      )}
    </>
  );
}
