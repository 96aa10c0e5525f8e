import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Aside } from '../../ui/Aside';
import { Section } from '../../ui/Section';

export interface Line {
  label: ReactNode;
  note?: ReactNode;
  go: () => void;
}

interface Props {
  title: string;
  /** The state of things in a sentence. */
  summary?: ReactNode;
  lines: readonly Line[];
  /** How many there are, where `lines` are only the first. */
  total?: number;
}

export const MOST_LINES = 5;

/** One topic of the overview. Each line leads to its place. */
export function Card({ title, summary, lines, total = lines.length }: Props): ReactElement {
  return (
    <Box
      sx={{
        p: 1.5,
        pt: 1,
        mb: 1.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        breakInside: 'avoid',
      }}
    >
      <Section title={title}>
        {summary && <Typography sx={{ mb: 0.5 }}>{summary}</Typography>}
        {lines.map(({ label, note, go }, at) => (
          <Stack
            key={at}
            direction="row"
            sx={{ gap: 1.5, minHeight: 24, alignItems: 'center', justifyContent: 'space-between' }}
          >
            <Link
              component="button"
              onClick={go}
              sx={{ font: 'inherit', textAlign: 'left', overflowWrap: 'anywhere' }}
            >
              {label}
            </Link>
            <Box sx={{ flex: 'none', maxWidth: '55%' }}>
              <Aside>{note}</Aside>
            </Box>
          </Stack>
        ))}
        {total > lines.length && <Aside>and {total - lines.length} more</Aside>}
      </Section>
    </Box>
  );
}
