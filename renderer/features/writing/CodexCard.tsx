import CheckCircleIcon from '@mui/icons-material/CheckCircle';
import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { CodexEntry } from '../../../shared/game/dungeons/hints/codex';
import { labelIn } from '../../../shared/game/dungeons/hints/codex-phrases';
import { plainText } from '../../../shared/tools/texts/phrases';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FirstFew } from '../../ui/FirstFew';
import { RecordLink } from '../../ui/RecordLink';
import { Worded } from './Worded';

export function CodexCard({ entry, language }: { entry: CodexEntry; language?: string }): ReactElement {
  const { catalog } = useProject();
  const isTeased = entry.visibility === 'teased';
  const name = isTeased ? [{ text: '???' }] : entry.name;
  return (
    <Stack
      component="article"
      aria-label={plainText(name)}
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
        <Typography variant="subtitle2" component="h3" dir="auto">
          <Worded wording={name} />
        </Typography>
        {!isTeased && entry.found && (
          <CheckCircleIcon
            color="success"
            titleAccess={plainText(labelIn(catalog, 'discovered', language))}
            sx={{ fontSize: 17 }}
          />
        )}
      </Stack>
      {isTeased ? (
        <>
          {entry.hints.map(({ index, text, teller }) => (
            <div key={index}>
              <Typography variant="body2" dir="auto">
                <Worded wording={text} />
              </Typography>
              <Aside>
                — <Worded wording={teller} />
              </Aside>
            </div>
          ))}
          {entry.hints.length === 0 && (
            <Aside>
              <Worded wording={labelIn(catalog, 'noHint', language)} />
            </Aside>
          )}
        </>
      ) : (
        <>
          <Typography variant="body2" color="secondary" dir="auto" sx={{ fontWeight: 550 }}>
            <Worded wording={entry.requirement} />
          </Typography>
          {entry.description.length > 0 && (
            <Typography variant="body2" dir="auto">
              <Worded wording={entry.description} />
            </Typography>
          )}
          <FirstFew items={entry.builds} count={3}>
            {(shown) =>
              shown.map((build) => (
                <Aside key={build.handle}>
                  <Worded
                    wording={labelIn(catalog, 'usedIn', language)}
                    fillings={new Map([['{build}', <RecordLink key="build" kind="builds" id={build.id} />]])}
                  />
                </Aside>
              ))
            }
          </FirstFew>
        </>
      )}
    </Stack>
  );
}
