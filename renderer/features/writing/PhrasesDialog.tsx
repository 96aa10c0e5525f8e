import { Box, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { groupsByKey } from '../../../shared/base/maps';
import type { Catalog } from '../../../shared/core/project/catalog';
import { languageName } from '../../../shared/core/texts/languages';
import { codexPhrases, noteOn, titleOfSet } from '../../../shared/game/dungeons/hints/codex-phrases';
import {
  isLacking,
  phraseTranslation,
  translatedPhrases,
  writePhrase,
  type Phrase,
} from '../../../shared/tools/texts/phrases';
import { edit } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { Section } from '../../ui/Section';

const keyOf = ({ set, source }: Phrase): string => `${set} ${source}`;

/** The phrases by heading. A translation that nothing uses any more is listed too, so that it can be reused or emptied. */
function sectionsOf(catalog: Catalog, language: string): Map<string, Phrase[]> {
  const needed = codexPhrases(catalog);
  const keys = new Set(needed.map(keyOf));
  const unused = translatedPhrases(catalog, language).filter((phrase) => !keys.has(keyOf(phrase)));
  return groupsByKey([...needed, ...unused], (phrase) =>
    keys.has(keyOf(phrase)) ? titleOfSet(phrase.set) : 'Not in use',
  );
}

function PhraseRow({ phrase, language }: { phrase: Phrase; language: string }): ReactElement {
  const { catalog } = useProject();
  const { text, fault, isUnreadable } = phraseTranslation(catalog, phrase, language);
  const name = `“${phrase.source}” in ${languageName(language)}`;
  const note = noteOn(phrase);
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '2fr 3fr', gap: 2, py: 0.5, alignItems: 'baseline' }}>
      <div>
        <Typography sx={{ overflowWrap: 'anywhere' }}>{phrase.source}</Typography>
        {note && <Aside>{note}</Aside>}
      </div>
      <TextField
        value={text}
        placeholder={isLacking(catalog, phrase, language) ? 'Not translated yet' : phrase.source}
        autoComplete="off"
        disabled={isUnreadable}
        error={fault !== undefined}
        helperText={fault && <Message text={fault} />}
        onChange={({ target }) =>
          edit(
            `Change ${name}`,
            (transaction) => writePhrase(transaction, catalog, phrase, language, target.value),
            `${keyOf(phrase)} ${language}`,
          )
        }
        onBlur={() => currentWorkspace().history.endGesture()}
        slotProps={{ htmlInput: { 'aria-label': name, lang: language, dir: 'auto' } }}
      />
    </Box>
  );
}

/** Translates what the codex words itself. Each keystroke is an edit, as at the desk. */
export function PhrasesDialog({ language }: { language: string }): ReactElement {
  // Listed once, so that a row stays while it is emptied.
  const [sections] = useState(() => sectionsOf(currentWorkspace().project.catalog, language));
  return (
    <FormDialog title={`The codex's phrases in ${languageName(language)}`} width="md" cancelLabel="Close">
      <Typography>Keep each word in braces as it is, and put it where your language wants it.</Typography>
      {Array.from(sections, ([title, phrases]) => (
        <Section key={title} title={title}>
          {phrases.map((phrase) => (
            <PhraseRow key={keyOf(phrase)} phrase={phrase} language={language} />
          ))}
        </Section>
      ))}
    </FormDialog>
  );
}
