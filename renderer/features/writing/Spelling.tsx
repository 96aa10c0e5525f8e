import { Alert, Button, Stack } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { languageName } from '../../../shared/core/texts/languages';
import type { Misspelling } from '../../../shared/tools/texts/spell';
import { replaceWord, wordList, wordsOf } from '../../../shared/tools/texts/words';
import { JobStatus } from '../../jobs/JobStatus';
import { useJob } from '../../jobs/use-job';
import { useAnswer } from '../../linked/use-answer';
import { edit } from '../../state/actions';
import { useDerived, useProject } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { Aside } from '../../ui/Aside';
import { EmptyState } from '../../ui/EmptyState';
import { Message } from '../../ui/Message';
import { PageHeader } from '../../ui/PageHeader';
import { Paged } from '../../ui/Paged';
import { RecordLink } from '../../ui/RecordLink';
import { Rows, type RowsColumn } from '../../ui/Rows';
import { loadDictionary } from './dictionary';
import { LanguageSelect } from './LanguageSelect';

const MOST_PLACES = 3;

/** Every misspelling in one language. It is worked out only while this page is open, and is never a problem. */
function Misspellings({ language }: { language: string | undefined }): ReactElement {
  const project = useProject();
  const { settings, settingsEntry, catalog } = project;
  const tag = language ?? settings.languages?.source ?? 'en';
  const { value: dictionary, error, isCurrent: isLoaded } = useAnswer(tag, () => loadDictionary(tag));
  const { places, names } = useDerived((each) => wordsOf(each, language), [language]);
  const job = useJob(
    'spell',
    useMemo(
      () => (isLoaded ? { dictionary, words: [...places.keys()], names } : undefined),
      [isLoaded, dictionary, places, names],
    ),
  );
  // The last answer stays while the next is worked out, without the words that have been dealt with.
  const found = (job.result ?? []).filter(({ word }) => places.get(word).size > 0 && !names.includes(word));
  const accept = (word: string): void =>
    void edit(`Accept “${word}”`, (transaction) =>
      transaction.set(settingsEntry?.handle ?? '', ['words'], [...wordList(project), word].toSorted()),
    );
  const columns: RowsColumn<Misspelling>[] = [
    {
      title: 'Word',
      width: '18%',
      cell: ({ word, isNearName }) => (
        <>
          <strong>{word}</strong>
          {isNearName && <Aside>Nearly a name</Aside>}
        </>
      ),
    },
    {
      title: 'In',
      cell: ({ word }) => {
        const texts = [...places.get(word)];
        return (
          <>
            {texts.slice(0, MOST_PLACES).map((text) => (
              <div key={text.key}>
                <RecordLink kind={text.entry.kind.name} id={text.entry.id} path={text.path} />
                <Aside>
                  {language === undefined ? text.text : catalog.translations.of(text, language)?.text}
                </Aside>
              </div>
            ))}
            {texts.length > MOST_PLACES && <Aside>and {texts.length - MOST_PLACES} more</Aside>}
          </>
        );
      },
    },
    {
      title: 'Change all to',
      width: '28%',
      cell: ({ word, suggestions }) =>
        suggestions.map((by) => (
          <Button
            key={by}
            variant="outlined"
            sx={{ minWidth: 0, mr: 0.5, my: 0.25 }}
            onClick={() =>
              edit(`Change “${word}” to “${by}”`, (transaction) =>
                replaceWord(transaction, project, { word, by, texts: places.get(word), language }),
              )
            }
          >
            {by}
          </Button>
        )),
    },
    {
      title: 'Or',
      width: 150,
      cell: ({ word }) => (
        <Button aria-label={`Add ${word} to the word list`} onClick={() => accept(word)}>
          Add to word list
        </Button>
      ),
    },
  ];
  return (
    <>
      <PageHeader
        title="Spelling"
        summary={job.result ? `${pluralize(found.length, 'word')} to look at` : 'Checking'}
      >
        <LanguageSelect language={language} onPick={(picked) => goToPage('spelling', picked || undefined)} />
      </PageHeader>
      <Stack tabIndex={0} sx={{ flex: 1, gap: 1.5, p: 2, overflowY: 'auto' }}>
        {isLoaded && !dictionary && (
          <Alert severity="info">
            <Message
              text={`${error ?? `There is no ${languageName(tag)} dictionary.`} Only near misses of names are found. Put Hunspell files in the project as \`dictionaries/${tag}.aff\` and \`dictionaries/${tag}.dic\`.`}
            />
          </Alert>
        )}
        {dictionary?.isBuiltIn && (
          <Aside>
            <Message text="The editor’s dictionary is American. Hunspell files in `dictionaries/` replace it." />
          </Aside>
        )}
        {found.length > 0 && (
          <Paged label="words" items={found} size={30}>
            {(shown) => <Rows label="Misspellings" items={shown} columns={columns} />}
          </Paged>
        )}
        {found.length === 0 && job.state === 'done' && (
          <EmptyState
            title="Nothing was found"
            advice="The names of records count as words, and are not checked themselves."
          />
        )}
        <JobStatus job={job} doing="Checking the spelling" />
      </Stack>
    </>
  );
}

/** Each language starts afresh, since one's findings say nothing of another's. */
export function Spelling({ argument }: { argument?: string }): ReactElement {
  const language = useProject().settings.languages?.targets.find((each) => each === argument);
  return <Misspellings key={language} language={language} />;
}
