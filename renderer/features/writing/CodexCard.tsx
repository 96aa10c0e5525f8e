import CheckCircleIcon from '@mui/icons-material/CheckCircle';
import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { getOwn } from '../../../schemas/base/json-value';
import type { CodexEntry } from '../../../shared/game/dungeons/hints/codex';
import type { Hint } from '../../../shared/game/dungeons/hints/hints';
import { translatedTitle } from '../../../shared/core/project/translated';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FirstFew } from '../../ui/FirstFew';
import { RecordLink } from '../../ui/RecordLink';
import { CHANNELS } from './channels';

function Quote({
  hint: { text, speaker, monsterId = '', channel },
  language,
}: {
  hint: Hint;
  language?: string;
}): ReactElement {
  const { catalog } = useProject();
  const monster = catalog.find('monsters', monsterId);
  const carrier = monster && translatedTitle(catalog, monster, language);
  return (
    <div>
      <Typography variant="body2" dir="auto">
        {text}
      </Typography>
      <Aside>— {speaker || carrier || getOwn(CHANNELS, channel)?.title}</Aside>
    </div>
  );
}

export function CodexCard({ entry, language }: { entry: CodexEntry; language?: string }): ReactElement {
  const isTeased = entry.visibility === 'teased';
  const name = isTeased ? '???' : entry.name;
  return (
    <Stack
      component="article"
      aria-label={name}
      sx={{
        gap: 0.75,
        p: 1.25,
        overflowWrap: 'anywhere',
        border: isTeased ? '1px dashed' : '1px solid',
        borderColor: isTeased ? 'text.disabled' : 'divider',
        borderRadius: 1,
        bgcolor: isTeased ? undefined : 'background.paper',
      }}
    >
      <Stack direction="row" sx={{ justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="subtitle2" component="h3">
          {name}
        </Typography>
        {!isTeased && entry.found && (
          <CheckCircleIcon color="success" titleAccess="Discovered" sx={{ fontSize: 17 }} />
        )}
      </Stack>
      {isTeased ? (
        <>
          {entry.hints.map((hint) => (
            <Quote key={hint.index} hint={hint} language={language} />
          ))}
          {entry.hints.length === 0 && <Aside>No hint leads here.</Aside>}
        </>
      ) : (
        <>
          <Typography variant="body2" color="secondary" sx={{ fontWeight: 550 }}>
            {entry.requirement}
          </Typography>
          {entry.description && (
            <Typography variant="body2" dir="auto">
              {entry.description}
            </Typography>
          )}
          <FirstFew items={entry.builds} count={3}>
            {(shown) =>
              shown.map((build) => (
                <Aside key={build.handle}>
                  Used in <RecordLink kind="builds" id={build.id} />
                </Aside>
              ))
            }
          </FirstFew>
        </>
      )}
    </Stack>
  );
}
