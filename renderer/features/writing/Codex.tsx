import { Box, Button, Stack, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { TIERS } from '../../../schemas/kinds/synergies';
import { savedBuilds } from '../../../shared/game/dungeons/saved-builds';
import type { Entry } from '../../../shared/core/project/entry';
import type { Handle } from '../../../shared/core/store/draft';
import { codexFor, discoverables, playBuild } from '../../../shared/game/dungeons/hints/codex';
import { codexPhrases, labelIn } from '../../../shared/game/dungeons/hints/codex-phrases';
import { isLacking, plainText } from '../../../shared/tools/texts/phrases';
import { openDialog } from '../../state/app-state';
import { useDerived, useProject } from '../../state/live';
import { goToKind } from '../../state/navigation';
import { useKept } from '../../state/use-kept';
import { Aside } from '../../ui/Aside';
import { EmptyState } from '../../ui/EmptyState';
import { FirstFew } from '../../ui/FirstFew';
import { PageHeader } from '../../ui/PageHeader';
import { RecordPicker } from '../../ui/RecordPicker';
import { Section } from '../../ui/Section';
import { SidePane } from '../../ui/SidePane';
import { TickBox } from '../../ui/TickBox';
import { toggled } from '../../ui/toggled';
import { VirtualList } from '../../ui/VirtualList';
import { UnfinishedSynergies } from '../balance/UnfinishedSynergies';
import { CodexCard } from './CodexCard';
import { LanguageSelect } from './LanguageSelect';
import { PhrasesDialog } from './PhrasesDialog';
import { Rewards } from './Rewards';
import { Worded } from './Worded';

const NEW_PLAYER: ReadonlySet<Handle> = new Set();

/** The codex as a player sees it. What they have found is pretence, and is never saved. */
export function Codex(): ReactElement {
  const project = useProject();
  // By handle, so that a renamed synergy stays discovered.
  const [found, setFound] = useKept('discoveries', NEW_PLAYER);
  const [picked, setLanguage] = useKept('codex language', '');
  const language = project.settings.languages?.targets.find((each) => each === picked);
  const [news, setNews] = useState('');
  const all = useDerived(
    () => discoverables(project).toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier)),
    [project],
  );
  const saved = useDerived(savedBuilds, []);
  const triggered = useMemo(
    () => all.filter(({ entry }) => found.has(entry.handle)).map(({ id }) => id),
    [all, found],
  );
  const { entries, milestones } = useDerived(
    () => codexFor(project, new Set(triggered), saved, language),
    [project, triggered, saved, language],
  );
  const lacking = useDerived(
    ({ catalog }) =>
      language === undefined
        ? 0
        : codexPhrases(catalog).filter((phrase) => isLacking(catalog, phrase, language)).length,
    [language],
  );
  if (all.length === 0)
    return (
      <EmptyState
        title="The codex is empty"
        advice="Make a synergy, and its entry appears here."
        action={{ label: 'Go to synergies', run: () => goToKind('synergies') }}
      />
    );

  const rows = all.flatMap((each, at) => (each.tier === all[at - 1]?.tier ? [each] : [each.tier, each]));
  const discover = (handles: Iterable<Handle>, message = ''): void => {
    setFound(new Set(handles));
    setNews(message);
  };
  const play = (build: Entry): void => {
    const played = playBuild(project, build, saved, found);
    discover([...found, ...played.fresh], played.news);
  };
  return (
    <>
      <PageHeader title="Codex" summary={`${triggered.length} of ${all.length} discovered`}>
        {project.settings.languages && <LanguageSelect language={language} onPick={setLanguage} />}
        {language !== undefined && (
          <Button
            color={lacking > 0 ? 'warning' : 'primary'}
            onClick={() => openDialog(<PhrasesDialog language={language} />)}
          >
            {lacking > 0 ? `Phrases, ${lacking} missing…` : 'Phrases…'}
          </Button>
        )}
        <Button onClick={() => discover(all.map(({ entry }) => entry.handle))}>Discover all</Button>
        <Button disabled={triggered.length === 0} onClick={() => discover([])}>
          Start as a new player
        </Button>
      </PageHeader>
      <Stack direction="row" sx={{ flex: 1, minHeight: 0 }}>
        <Stack
          sx={{ width: 250, flex: 'none', px: 1.5, pt: 2, gap: 1, borderRight: 1, borderColor: 'divider' }}
        >
          <RecordPicker
            label="Play a build"
            placeholder="Discovers what it fires"
            kind="builds"
            onPick={play}
          />
          <div role="status">
            <Aside>{news || 'Or tick what the player has found.'}</Aside>
          </div>
          <VirtualList role="group" aria-label="Discovered" count={rows.length} rowHeight={28}>
            {(index, style) => {
              const row = rows[index];
              if (typeof row === 'string')
                return (
                  <Typography
                    key={row}
                    variant="overline"
                    color="textSecondary"
                    style={style}
                    sx={{ alignContent: 'end' }}
                  >
                    {row}
                  </Typography>
                );
              const entry = row?.entry;
              const handle = entry?.handle ?? '';
              return (
                <div key={handle} style={style}>
                  <TickBox
                    label={
                      <Typography noWrap variant="body2" component="span" title={entry?.title}>
                        {entry?.title}
                      </Typography>
                    }
                    checked={found.has(handle)}
                    onChange={(isFound) => discover(toggled(found, handle, isFound))}
                  />
                </div>
              );
            }}
          </VirtualList>
        </Stack>
        <Stack
          role="region"
          aria-label="What the player sees"
          tabIndex={0}
          sx={{ flex: 1, minWidth: 0, gap: 2, p: 1.5, overflowY: 'auto', bgcolor: 'background.default' }}
        >
          <UnfinishedSynergies held />
          {TIERS.toReversed().map((tier) => {
            const ofTier = entries.filter((entry) => entry.tier === tier);
            const heading = labelIn(project.catalog, tier, language);
            return (
              <Section
                key={tier}
                title={plainText(heading)}
                aside={heading[0]?.isFallback && <Aside>Not translated yet</Aside>}
              >
                {ofTier.length === 0 && (
                  <Aside>
                    <Worded wording={labelIn(project.catalog, 'noneSeen', language)} />
                  </Aside>
                )}
                <FirstFew items={ofTier} count={30}>
                  {(shown) => (
                    <Box
                      sx={{
                        display: 'grid',
                        gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
                        gap: 1,
                      }}
                    >
                      {shown.map((entry) => (
                        <CodexCard key={entry.key} entry={entry} language={language} />
                      ))}
                    </Box>
                  )}
                </FirstFew>
              </Section>
            );
          })}
        </Stack>
        <SidePane label="Rewards" width="250px">
          <Rewards milestones={milestones} />
        </SidePane>
      </Stack>
    </>
  );
}
