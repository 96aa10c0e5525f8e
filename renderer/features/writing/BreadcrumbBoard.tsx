import {
  Box,
  Chip,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TextField,
  Typography,
} from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { HINT_CHANNELS, synergies } from '../../../schemas/kinds/synergies';
import { triggerSentence } from '../../../shared/game/dungeons/sentences';
import { validFields, type Entry } from '../../../shared/core/project/entry';
import type { Handle } from '../../../shared/core/store/draft';
import { pluralize } from '../../../shared/base/wording';
import { hiddenSynergies, writtenHints } from '../../../shared/game/dungeons/hints/hints';
import { useReveal } from '../../forms/use-reveal';
import { useDerived } from '../../state/live';
import { goToKind } from '../../state/navigation';
import { Aside } from '../../ui/Aside';
import { EmptyState } from '../../ui/EmptyState';
import { FirstFew } from '../../ui/FirstFew';
import { PageHeader } from '../../ui/PageHeader';
import { search } from '../../ui/search';
import { TickBox } from '../../ui/TickBox';
import { CHANNELS } from './channels';
import { HintCell } from './HintCell';

function Trail({ entry }: { entry: Entry }): ReactElement {
  const row = useRef<HTMLTableRowElement>(null);
  useReveal(row, entry.handle);
  const trigger = validFields(entry, synergies, 'trigger')?.trigger;
  const covered = HINT_CHANNELS.filter((channel) =>
    writtenHints(entry).some((hint) => hint.channel === channel),
  );
  return (
    <TableRow
      ref={row}
      aria-label={entry.title}
      sx={{ verticalAlign: 'top', '&& > *': { pt: 1.75, pb: 1, px: 0.75 } }}
    >
      <TableCell component="th" scope="row" sx={{ overflowWrap: 'anywhere' }}>
        <Typography variant="subtitle2" component="div">
          {entry.title}
        </Typography>
        <Typography variant="body2" color="secondary" sx={{ mb: 0.75 }}>
          {trigger ? triggerSentence(trigger) : 'Its rule is not finished.'}
        </Typography>
        {covered.length === 0 ? (
          <Chip color="warning" label="No breadcrumb" />
        ) : (
          <Aside>
            {covered.length} of {HINT_CHANNELS.length} channels
          </Aside>
        )}
      </TableCell>
      {HINT_CHANNELS.map((channel) => (
        <HintCell key={channel} entry={entry} channel={channel} />
      ))}
    </TableRow>
  );
}

/** Hidden synergies against the four channels through which players hear of them. */
export function BreadcrumbBoard(): ReactElement {
  const hidden = useDerived(hiddenSynergies, []);
  const bare = hidden.filter((entry) => writtenHints(entry).length === 0);
  const [query, setQuery] = useState('');
  // Settled when the box is ticked, so that a row stays while its first hint is written.
  const [only, setOnly] = useState<ReadonlySet<Handle>>();
  if (hidden.length === 0)
    return (
      <EmptyState
        title="No hidden synergies"
        advice="Give a synergy the hidden tier, and it gets a row here for the hints that lead players to it."
        action={{ label: 'Go to synergies', run: () => goToKind('synergies') }}
      />
    );
  const shown = search(hidden, query, ({ title }) => [title]).filter(
    ({ handle }) => only?.has(handle) ?? true,
  );
  return (
    <>
      <PageHeader
        title="Breadcrumbs"
        summary={`${pluralize(hidden.length, 'hidden synergy', 'hidden synergies')}, ${bare.length} with no breadcrumb`}
      >
        <TextField
          type="search"
          label="Find a synergy"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          sx={{ width: 200 }}
        />
        <TickBox
          label="Only those with none"
          checked={only !== undefined}
          onChange={(checked) => setOnly(checked ? new Set(bare.map(({ handle }) => handle)) : undefined)}
        />
      </PageHeader>
      <Box sx={{ flex: 1, minHeight: 0, overflow: 'auto', px: 1.25, scrollPaddingTop: 70 }}>
        <FirstFew items={shown} count={20}>
          {(rows) => (
            <Table stickyHeader aria-label="Hints by channel" sx={{ tableLayout: 'fixed', minWidth: 860 }}>
              <TableHead>
                <TableRow sx={{ '& th': { bgcolor: 'background.paper', color: 'text.primary', px: 0.75 } }}>
                  <TableCell sx={{ width: '17%' }}>
                    Synergy<Aside>The rule to hint at</Aside>
                  </TableCell>
                  {Object.values(CHANNELS).map(({ title, where }) => (
                    <TableCell key={title}>
                      {title}
                      <Aside>{where}</Aside>
                    </TableCell>
                  ))}
                </TableRow>
              </TableHead>
              <TableBody>
                {rows.map((entry) => (
                  <Trail key={entry.handle} entry={entry} />
                ))}
              </TableBody>
            </Table>
          )}
        </FirstFew>
        {shown.length === 0 && (
          <EmptyState title="No synergy matches" advice="Clear the search or the tick to see them all." />
        )}
      </Box>
    </>
  );
}
