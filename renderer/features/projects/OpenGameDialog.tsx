import { Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { AdoptedGame } from '../../../shared/tools/adopt/adoption';
import { callHost } from '../../host/host';
import { useApp } from '../../state/app-state';
import { FormDialog } from '../../ui/FormDialog';
import { AdoptionDialog } from './AdoptionDialog';
import { FolderBox } from './FolderBox';

/** Asks for a game's folder, and then shows what was found in it. */
export function OpenGameDialog(): ReactElement {
  const host = useApp((state) => state.host);
  const [folder, setFolder] = useState('');
  const [found, setFound] = useState<{ game: string; proposal: AdoptedGame }>();
  const search = async (): Promise<void> => {
    const game = folder.trim();
    setFound({ game, proposal: await callHost('adoptGame', { game, choices: [], dryRun: true }) });
  };
  if (found) return <AdoptionDialog {...found} onBack={() => setFound(undefined)} />;
  return (
    <FormDialog
      title="Open a game"
      action={{ label: 'Find its data', run: search, disabled: folder.trim() === '' }}
    >
      <Typography>
        Lorewright looks for tables of records in the game's JS, TS and JSON files, and edits them there. It
        runs none of the game's code, and writes nothing until you have seen what it found.
      </Typography>
      <FolderBox
        startsBrowsing={!host?.desktop}
        label="Game folder"
        helperText="Usually the one that holds package.json or index.html."
        value={folder}
        onChange={setFolder}
      />
    </FormDialog>
  );
}
