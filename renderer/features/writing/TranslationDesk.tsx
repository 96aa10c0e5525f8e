import { Button, Stack, TextField, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { capitalize } from '../../../shared/base/wording';
import { standingOf, type Standing } from '../../../shared/core/project/translation';
import { languageName } from '../../../shared/core/texts/languages';
import { progressOf, translatableTexts } from '../../../shared/tools/texts/translator-file';
import { openDialog } from '../../state/app-state';
import { useDerived, useProject } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { useKept } from '../../state/use-kept';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber } from '../../ui/format';
import { PageHeader } from '../../ui/PageHeader';
import { search } from '../../ui/search';
import { VirtualList } from '../../ui/VirtualList';
import { LanguageSelect } from './LanguageSelect';
import { TRANSLATION_ROW_HEIGHT, TranslationRow } from './TranslationRow';
import { TranslatorFiles } from './TranslatorFiles';
import { UnattachedDialog } from './UnattachedDialog';
import { UnreadableTranslations } from './UnreadableTranslations';

const EVERYTHING: { query: string; standing: Standing | 'all' } = { query: '', standing: 'all' };
const STANDINGS = ['missing', 'stale', 'current'] as const;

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
        <TranslatorFiles language={language} />
      </PageHeader>
      <UnreadableTranslations language={language} />
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          gap: 1.5,
          px: 2,
          pt: 1.75,
          pb: 1.25,
          borderBottom: 1,
          borderColor: 'divider',
          whiteSpace: 'nowrap',
        }}
      >
        <TextField
          type="search"
          label="Search texts"
          value={filter.query}
          onChange={({ target }) => setFilter({ ...filter, query: target.value })}
        />
        <ToggleButtonGroup
          exclusive
          aria-label="Standing"
          value={filter.standing}
          onChange={(_event, standing: Standing | 'all' | null) =>
            setFilter({ ...filter, standing: standing ?? filter.standing })
          }
        >
          <ToggleButton value="all">All</ToggleButton>
          {STANDINGS.map((standing) => (
            <ToggleButton key={standing} value={standing}>
              {capitalize(standing)} {formatNumber(progress[standing])}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        {unattached > 0 && (
          <Button
            color="warning"
            sx={{ flex: 'none' }}
            onClick={() => openDialog(<UnattachedDialog language={language} />)}
          >
            {unattached} unattached…
          </Button>
        )}
      </Stack>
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
        >
          {(index, style) => {
            const source = shown[index];
            return (
              source && <TranslationRow key={source.key} source={source} language={language} style={style} />
            );
          }}
        </VirtualList>
      )}
    </>
  );
}
