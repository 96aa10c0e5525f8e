import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { attachTranslation } from '../../../shared/core/editing/translate';
import type { PlayerText } from '../../../shared/core/project/player-texts';
import { shownTitle } from '../../../shared/core/project/shown-title';
import type { Translation } from '../../../shared/core/project/translation';
import { translatableTexts } from '../../../shared/tools/texts/translator-file';
import { edit } from '../../state/actions';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FirstFew } from '../../ui/FirstFew';
import { FormDialog } from '../../ui/FormDialog';
import { Picker } from '../../ui/Picker';

function Unattached({ translation }: { translation: Translation }): ReactElement {
  const project = useProject();
  const { language, record, text, source, entry } = translation;
  /** The texts without a translation, its own record's first. */
  const free = (): ReturnType<typeof translatableTexts> => {
    const written = project.catalog.translations.inLanguage(language);
    return translatableTexts(project)
      .filter(({ key }) => !written.has(key))
      .toSorted((a, b) => Number(b.entry.id === record) - Number(a.entry.id === record));
  };
  /** Each text by its record's name. Only namesakes are told apart by their ids. */
  const labelled = (): Map<string, PlayerText> => {
    const texts = new Map<string, PlayerText>();
    for (const each of free()) {
      const label = `${each.label} of ${shownTitle(project, each.entry)}`;
      texts.set(texts.has(label) ? `${label} (${each.entry.kind.name}/${each.entry.id})` : label, each);
    }
    return texts;
  };
  const attach = (picked: string): void => {
    const target = labelled().get(picked);
    if (target)
      edit('Attach a translation', (transaction) =>
        attachTranslation(transaction, project, translation, target),
      );
  };
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr auto', gap: 1.5, alignItems: 'center' }}>
      <Box sx={{ gridColumn: '1 / -1' }}>
        <Typography dir="auto" sx={{ overflowWrap: 'anywhere' }}>
          {text}
        </Typography>
        <Aside>For “{source}”</Aside>
      </Box>
      <Picker
        label="Attach to"
        text=""
        suggestions={() => Array.from(labelled(), ([value, each]) => ({ value, title: each.text }))}
        onPick={attach}
      />
      <Button
        color="error"
        onClick={() => edit('Discard a translation', (transaction) => transaction.delete(entry.handle))}
      >
        Discard
      </Button>
    </Box>
  );
}

/** The translations whose texts are gone or in doubt. */
export function UnattachedDialog({ language }: { language: string }): ReactElement {
  const unattached = useProject().catalog.translations.unattached(language);
  return (
    <FormDialog title="Unattached translations" width="md" cancelLabel="Close">
      {unattached.length === 0 && <Typography>Every translation has its text.</Typography>}
      <FirstFew items={unattached} count={20}>
        {(shown) => shown.map((each) => <Unattached key={each.entry.handle} translation={each} />)}
      </FirstFew>
    </FormDialog>
  );
}
