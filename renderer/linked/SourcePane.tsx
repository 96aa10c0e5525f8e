import CloseIcon from '@mui/icons-material/Close';
import { Alert, IconButton, LinearProgress, Link, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { create } from 'zustand';
import type { Entry } from '../../shared/core/project/entry';
import { stampOf } from '../../shared/core/workspace/file-port';
import { callHost } from '../host/host';
import { useApp } from '../state/app-state';
import { useLayout } from '../state/grid-layout';
import { useSelected } from '../state/live';
import { Section } from '../ui/Section';
import { SourceText } from './SourceText';
import { useAnswer } from './use-answer';
import { fileAndLine } from './words';

/** It stays open from record to record. */
export const useSourceShown = create(() => ({ isShown: false }));

export function SourceToggle({ children }: { children: ReactNode }): ReactElement {
  const { isShown } = useSourceShown();
  return (
    <Link
      component="button"
      aria-expanded={isShown}
      title={isShown ? 'Hide the source' : 'Show the source'}
      sx={{ font: 'inherit', verticalAlign: 'baseline' }}
      onClick={() => useSourceShown.setState({ isShown: !isShown })}
    >
      {children}
    </Link>
  );
}

/** A linked record as the game's file has it. */
export function RecordSource({ entry: { handle, link } }: { entry: Entry }): ReactElement {
  const file = useSelected(({ files }) => files.lastSeen(handle));
  const isEdited = useSelected(({ files }) => files.unsaved.has(handle));
  const looks = useApp((state) => state.looksAtDisk);
  const { value, error, isCurrent } = useAnswer(
    file && !link?.isOutOfDate ? `${file.path} ${stampOf(file)} ${looks}` : undefined,
    () => callHost('recordSource', { path: file?.path ?? '' }),
  );
  if (error !== undefined) return <Alert severity="warning">{error}</Alert>;
  if (!value && !isCurrent) return <LinearProgress aria-label="Reading the source" />;
  if (!value) return <Typography color="textSecondary">Its source cannot be read at present.</Typography>;
  return (
    <div>
      <Typography variant="caption" component="p" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {fileAndLine(value)}, read-only{isEdited && ' and without your unsaved edits'}
      </Typography>
      <SourceText text={value.text} line={value.line} />
    </div>
  );
}

export function SourcePane({ entry }: { entry: Entry }): ReactElement | null {
  const { isShown } = useSourceShown();
  const isGrid = useLayout(entry.kind.name).view === 'grid';
  // The grid has no heading that could name the file.
  if (!isShown)
    return isGrid && entry.link ? (
      <div>
        <SourceToggle>{fileAndLine(entry.link)}</SourceToggle>
      </div>
    ) : null;
  const hide = (
    <IconButton aria-label="Hide the source" onClick={() => useSourceShown.setState({ isShown: false })}>
      <CloseIcon sx={{ fontSize: 16 }} />
    </IconButton>
  );
  return (
    <Section title="Source" aside={hide}>
      <RecordSource entry={entry} />
    </Section>
  );
}
