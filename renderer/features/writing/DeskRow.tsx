import { Box, InputBase, Typography } from '@mui/material';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { pluralize } from '../../../shared/base/wording';
import { lengthOf } from '../../../shared/tools/texts/replace';
import { isMissing, writeText, type PlayerText } from '../../../shared/tools/texts/texts';
import { problemsAt } from '../../forms/parts/form';
import { edit } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useProject } from '../../state/live';
import { ProblemNotes, SeverityIcon, worstOf } from '../../ui/ProblemNote';
import { TextHeading } from './desk-parts';

export const DESK_ROW_HEIGHT = 52;

interface Props {
  source: PlayerText;
  style: CSSProperties;
  /** Called before each change. */
  onEdit: () => void;
}

/** One text. Its box grows over the rows below while it is being written in. */
export function DeskRow({ source, style, onEdit }: Props): ReactElement {
  const { entry, label, text, key, path } = source;
  const [isOpen, setOpen] = useState(false);
  const project = useProject();
  const title = shownTitle(project, entry);
  const problems = problemsAt(project.problemsOf(entry.handle), path).filter(
    ({ code }) => code !== 'missing-field',
  );
  const severity = worstOf(problems);
  const { characters, words } = lengthOf(text);
  const name = `${label} of ${title}`;
  return (
    <Box
      role="listitem"
      style={style}
      onFocus={() => setOpen(true)}
      onBlur={({ currentTarget, relatedTarget }) => {
        setOpen(currentTarget.contains(relatedTarget));
        currentWorkspace().history.endGesture();
      }}
      sx={{
        display: 'grid',
        gridTemplate: '100% / minmax(140px, 230px) minmax(0, 1fr) 104px',
        alignItems: 'center',
        gap: 1.5,
        px: 2,
        zIndex: isOpen ? 1 : undefined,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <TextHeading title={title} source={source} />
      <Box
        sx={{
          alignSelf: 'start',
          mt: '2px',
          px: 1,
          borderRadius: 1,
          ...(isOpen
            ? { bgcolor: 'background.paper', outline: 2, outlineColor: 'primary.main', boxShadow: 4 }
            : { '&:hover': { bgcolor: 'action.hover' } }),
        }}
      >
        <InputBase
          fullWidth
          multiline
          maxRows={isOpen ? 12 : 2}
          value={text}
          placeholder="Not written yet"
          onChange={({ target }) => {
            onEdit();
            edit(`Change ${name}`, (transaction) => writeText(transaction, source, target.value), key);
          }}
          onKeyDown={(event) => event.key === 'Enter' && !source.long && event.preventDefault()}
          slotProps={{ input: { 'aria-label': name, spellCheck: true, dir: 'auto' } }}
          sx={{ minHeight: 47, py: 0.5 }}
        />
        {isOpen && problems.length > 0 && (
          <Box sx={{ pb: 0.75 }}>
            <ProblemNotes problems={problems} />
          </Box>
        )}
      </Box>
      <Typography
        variant="caption"
        component="div"
        color={isMissing(source) ? 'warning' : 'textSecondary'}
        sx={{ textAlign: 'right' }}
      >
        {isMissing(source) ? (
          'Missing'
        ) : (
          <>
            {pluralize(characters, 'character')}
            <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.5 }}>
              {severity && <SeverityIcon severity={severity} />}
              {pluralize(words, 'word')}
            </Box>
          </>
        )}
      </Typography>
    </Box>
  );
}
