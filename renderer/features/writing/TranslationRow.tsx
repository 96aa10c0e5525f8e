import { Box, Button, InputBase, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { samePath } from '../../../schemas/base/json-value';
import { capitalize } from '../../../shared/base/wording';
import { writeTranslation } from '../../../shared/core/editing/translate';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { standingOf } from '../../../shared/core/project/translation';
import { languageName } from '../../../shared/core/texts/languages';
import type { PlayerText } from '../../../shared/tools/texts/texts';
import { edit } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useProject } from '../../state/live';
import { ProblemNotes, SeverityIcon, worstOf } from '../../ui/ProblemNote';
import { WordDifference } from '../../ui/WordDifference';
import { TextHeading } from './desk-parts';

export const TRANSLATION_ROW_HEIGHT = 56;
const NOTE_HEIGHT = 17;

const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
};
const COLOURS = { missing: 'textSecondary', stale: 'warning', current: 'success' } as const;

/** A text and its translation. Both grow over the rows below while the translation is being written. */
export function TranslationRow({ source, language }: { source: PlayerText; language: string }): ReactElement {
  const project = useProject();
  const { entry, label, key, path } = source;
  const translation = project.catalog.translations.of(source, language);
  const standing = standingOf(translation, source);
  // The first keystroke makes it current, but what changed has to stay in sight until the mending is done.
  const [opened, setOpened] = useState<{ from: string }>();
  const from = opened?.from ?? translation?.source ?? source.text;
  const title = shownTitle(project, entry);
  const name = `${label} of ${title}, in ${languageName(language)}`;
  const note = entry.kind.textNote?.(entry, path);
  const problems = project
    .problemsOf(entry.handle)
    .filter((each) => each.language === language && samePath(each.path, path));
  const severity = worstOf(problems);
  const write = (verb: string, text: string, gesture?: string): void =>
    void edit(
      `${verb} ${name}`,
      (transaction) => writeTranslation(transaction, project, source, language, { text }),
      gesture,
    );
  return (
    <Box
      role="listitem"

      onFocus={() => setOpened({ from })}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) setOpened(undefined);
        currentWorkspace().history.endGesture();
      }}
      sx={{
        position: 'relative',
        height: TRANSLATION_ROW_HEIGHT + (note ? NOTE_HEIGHT : 0),
        zIndex: opened ? 1 : undefined,
        overflow: opened ? undefined : 'hidden',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(120px, 190px) minmax(0, 1fr) minmax(0, 1fr) 120px',
          alignItems: 'start',
          gap: 1.5,
          px: 2,
          py: 0.75,
          minHeight: '100%',
          ...(opened && { bgcolor: 'background.paper', boxShadow: 4 }),
        }}
      >
        <TextHeading title={title} source={source} />
        <div>
          <Typography component="div" sx={opened ? undefined : TWO_LINES}>
            <WordDifference before={from} after={source.text} />
          </Typography>
          <Typography variant="caption" component="div" color="textSecondary" noWrap={!opened}>
            {note}
          </Typography>
        </div>
        <div>
          <InputBase
            fullWidth
            multiline
            maxRows={opened ? 12 : 2}
            value={translation?.text ?? ''}
            placeholder="Not translated yet"
            onChange={({ target }) => write('Change', target.value, `${key} ${language}`)}
            onKeyDown={(event) => event.key === 'Enter' && !source.long && event.preventDefault()}
            slotProps={{ input: { 'aria-label': name, lang: language, dir: 'auto', spellCheck: true } }}
            sx={{
              px: 1,
              py: 0,
              borderRadius: 1,
              '&:hover': { bgcolor: 'action.hover' },
              '&:focus-within': { outline: 2, outlineColor: 'primary.main' },
            }}
          />
          {opened && problems.length > 0 && <ProblemNotes problems={problems} />}
        </div>
        <Typography
          variant="caption"
          component="div"
          color={COLOURS[standing]}
          sx={{ display: 'flex', justifyContent: 'flex-end', alignItems: 'center', gap: 0.5 }}
        >
          {severity && <SeverityIcon severity={severity} />}
          {capitalize(standing)}
          {standing === 'stale' && (
            <Button
              aria-label={`Confirm ${name}`}
              onClick={() => {
                write('Confirm', translation?.text ?? '');
                setOpened(undefined);
              }}
            >
              Confirm
            </Button>
          )}
        </Typography>
      </Box>
    </Box>
  );
}
