import { Stack, TextField, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerText } from '../../../shared/tools/texts/texts';

interface FiltersProps {
  query: string;
  onQuery: (query: string) => void;
  children: ReactNode;
}

/** The bar over a desk's texts: a search, and then the desk's own filters. */
export function Filters({ query, onQuery, children }: FiltersProps): ReactElement {
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 1.5,
        px: 2,
        pt: 1.75,
        pb: 1.25,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <TextField
        type="search"
        label="Search texts"
        placeholder="Words in a text, or a record's name"
        value={query}
        onChange={({ target }) => onQuery(target.value)}
      />
      {children}
    </Stack>
  );
}

/** Whose text a row holds, and which of its texts. */
export function TextHeading({ title, source }: { title: string; source: PlayerText }): ReactElement {
  return (
    <div style={{ minWidth: 0 }}>
      <Typography variant="subtitle2" component="div" noWrap title={title}>
        {title}
      </Typography>
      <Typography variant="caption" component="div" color="textSecondary" noWrap>
        {source.entry.kind.singular} · {source.label}
      </Typography>
    </div>
  );
}
