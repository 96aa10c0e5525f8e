import HelpIcon from '@mui/icons-material/HelpOutlineOutlined';
import ShieldIcon from '@mui/icons-material/ShieldOutlined';
import { Box, Button, ButtonBase, Chip, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { curvesOf, pinOf } from '../../../../shared/game/bosses/curves';
import { whyNotChallenge } from '../../../../shared/rules';
import { pluralize } from '../../../../shared/base/wording';
import { useProject } from '../../../state/live';
import { FigureTile } from '../../../ui/Explained';
import { formatName } from '../../../ui/format';
import { ProjectImage } from '../../../ui/ProjectImage';
import { LevelSelector } from './LevelSelector';
import { amounts, type Playing } from './playing';

function Portrait({ image, size }: { image?: string; size: number }): ReactElement {
  return (
    <Box sx={{ flex: 'none', maxWidth: size * 2, minHeight: size }}>
      {image ? (
        <ProjectImage path={image} height={size} />
      ) : (
        <ShieldIcon color="primary" sx={{ fontSize: size }} />
      )}
    </Box>
  );
}

function Scene({
  title,
  picture,
  children,
  buttons,
}: {
  title: string;
  picture?: ReactNode;
  children: ReactNode;
  buttons: ReactNode;
}): ReactElement {
  return (
    <Stack
      spacing={1.25}
      useFlexGap
      sx={{ my: 'auto', alignItems: 'center', textAlign: 'center', overflowWrap: 'anywhere' }}
    >
      {picture}
      <Typography variant="h6" component="h3">
        {title}
      </Typography>
      {children}
      <Stack direction="row" sx={{ gap: 1, mt: 0.5 }}>
        {buttons}
      </Stack>
    </Stack>
  );
}

function Home({ playable, playthrough: { progress }, move }: Playing): ReactElement {
  const { unlocked, highestCleared, keys } = progress;
  return (
    <>
      <Typography variant="h6" component="h3">
        Genus Loci
      </Typography>
      <ButtonBase
        onClick={() => move({ type: 'open' })}
        sx={{
          justifyContent: 'flex-start',
          gap: 1.5,
          p: 1.5,
          font: 'inherit',
          textAlign: 'left',
          borderRadius: 2,
          border: 2,
          borderStyle: unlocked ? 'solid' : 'dashed',
          borderColor: unlocked ? 'primary.main' : 'divider',
          bgcolor: 'background.paper',
        }}
      >
        {unlocked ? (
          <Portrait image={playable.image} size={72} />
        ) : (
          <HelpIcon color="disabled" sx={{ fontSize: 72 }} />
        )}
        <span>
          <Typography variant="subtitle2" component="div">
            {unlocked ? playable.name : 'Something stirs'}
          </Typography>
          <Typography variant="body2" component="div" color="textSecondary">
            {!unlocked
              ? 'No guardian found yet'
              : highestCleared > 0
                ? `Highest level ${highestCleared}`
                : 'Not beaten yet'}
          </Typography>
          {unlocked && <Chip component="span" label={pluralize(keys, 'key')} sx={{ mt: 0.5 }} />}
        </span>
      </ButtonBase>
    </>
  );
}

function Fight({ playable, level, move }: Playing & { level: number }): ReactElement {
  const { catalog } = useProject();
  const scaled = playable.levels[level - 1];
  const stats = scaled ? curvesOf(scaled).filter(({ of }) => of === 'bossStat') : [];
  return (
    <Scene
      title={`${playable.name}, level ${level}`}
      picture={<Portrait image={playable.image} size={88} />}
      buttons={
        <>
          <Button variant="contained" color="success" onClick={() => move({ type: 'win' })}>
            Win
          </Button>
          <Button variant="outlined" color="error" onClick={() => move({ type: 'lose' })}>
            Lose
          </Button>
        </>
      }
    >
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 0.5 }}>
        {stats.map((stat) => (
          <FigureTile
            key={stat.key}
            title={formatName(stat.name)}
            figure={stat.figure}
            pin={pinOf(stat, playable.boss.id, level)}
          />
        ))}
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {scaled?.abilities.map((id) => catalog.titleOf('abilities', id)).join(' · ')}
      </Typography>
    </Scene>
  );
}

export function PlayScreen(playing: Playing): ReactElement {
  const { playable, playthrough, move } = playing;
  const { screen, progress } = playthrough;
  const home = <Button onClick={() => move({ type: 'home' })}>Home</Button>;
  const onward = (
    <>
      {home}
      <Button variant="contained" onClick={() => move({ type: 'open' })}>
        Choose a level
      </Button>
    </>
  );
  switch (screen.at) {
    case 'home':
      return <Home {...playing} />;
    case 'teaser':
      return (
        <Scene
          title="Something stirs"
          picture={<HelpIcon color="disabled" sx={{ fontSize: 88 }} />}
          buttons={home}
        >
          <Typography color="textSecondary">
            Old places have keepers. Travel on, and you will wake one.
          </Typography>
        </Scene>
      );
    case 'prompt': {
      const refusal = whyNotChallenge(playable.boss, progress, 1);
      const challenge = (
        <Button
          variant="contained"
          disabled={refusal !== undefined}
          onClick={() => move({ type: 'challenge', level: 1 })}
        >
          Challenge
        </Button>
      );
      return (
        <Scene
          title={`Challenge ${playable.name}?`}
          picture={<Portrait image={playable.image} size={104} />}
          buttons={
            <>
              {home}
              {challenge}
            </>
          }
        >
          <Typography color="textSecondary">{playable.description}</Typography>
          <Typography color={refusal ? 'error' : undefined}>
            It takes 1 × {playable.keyName}. You have {progress.keys}.
          </Typography>
        </Scene>
      );
    }
    case 'selector':
      return <LevelSelector {...playing} />;
    case 'fight':
      return <Fight {...playing} level={screen.level} />;
    case 'defeat':
      return (
        <Scene title={`Defeat at level ${screen.level}`} buttons={onward}>
          <Typography color="textSecondary">The key is spent, and nothing is paid.</Typography>
        </Scene>
      );
    case 'victory': {
      const bonus = amounts(screen.winnings.firstClearBonus).join(', ');
      return (
        <Scene
          title={`Victory at level ${screen.level}`}
          picture={<Portrait image={playable.image} size={72} />}
          buttons={onward}
        >
          <Typography>{[...amounts(screen.winnings.currencies), playable.dropName].join(' · ')}</Typography>
          {bonus && <Chip color="success" label={`First clear: ${bonus}`} />}
        </Scene>
      );
    }
  }
}
