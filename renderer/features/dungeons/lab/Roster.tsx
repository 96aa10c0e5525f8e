import { Box, Button, Stack, TextField } from '@mui/material';
import { memo, useId, useMemo, useState, type KeyboardEvent, type ReactElement, type Ref } from 'react';
import { rosterOf, valuesOn, type Profile } from '../../../../shared/game/dungeons/roster';
import type { SwapCandidate } from '../../../../shared/game/dungeons/swaps';
import { AXES, monsterName, type BuildInput } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { useDerived } from '../../../state/live';
import { goToKind } from '../../../state/navigation';
import { EmptyState } from '../../../ui/EmptyState';
import { search } from '../../../ui/search';
import { VirtualList } from '../../../ui/VirtualList';
import { AxisFilter } from '../parts/AxisFilter';
import { RosterRow, ROSTER_ROW_HEIGHT, ROSTER_ROWS } from './RosterRow';
import { useRanking } from './use-ranking';

interface Props {
  /** Absent while an error stops the engine. Monsters can be placed all the same. */
  input: BuildInput | undefined;
  slotId: string;
  searchRef: Ref<HTMLInputElement>;
  onPlace: (monsterId: string) => void;
  /** The keyboard asks for the board. */
  onLeave: () => void;
}

function matching(
  ranked: readonly SwapCandidate[],
  query: string,
  filters: Partial<Profile>,
): readonly SwapCandidate[] {
  const axes = AXES.filter((axis) => filters[axis] !== undefined);
  const kept = ranked.filter(({ monster }) => axes.every((axis) => filters[axis] === monster[axis]));
  const found = search(kept, query, ({ monster }) => [monsterName(monster), monster.id]);
  if (found === kept) return kept;
  const named = new Set(found);
  // A monster that is asked for by its whole name comes before any that would gain more.
  const wanted = query.trim().toLowerCase();
  const isExact = ({ monster }: SwapCandidate): number =>
    Number([monsterName(monster), monster.id].some((text) => text.toLowerCase() === wanted));
  return kept.filter((each) => named.has(each)).sort((a, b) => isExact(b) - isExact(a));
}

interface FiltersProps {
  /** For each axis. */
  values: readonly string[][];
  filters: Partial<Profile>;
  onChange: (filters: Partial<Profile>) => void;
}

const Filters = memo(function Filters({ values, filters, onChange }: FiltersProps): ReactElement {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: '10px 6px' }}>
      {AXES.map((axis, at) => (
        <AxisFilter
          key={axis}
          axis={axis}
          values={values[at] ?? []}
          value={filters[axis]}
          onChange={(value) => onChange({ ...filters, [axis]: value })}
        />
      ))}
    </Box>
  );
});

/** Every monster, the best for the selected slot first. */
export function Roster({ input, slotId, searchRef, onPlace, onLeave }: Props): ReactElement {
  const listId = useId();
  const roster = useDerived(rosterOf, []);
  const values = useDerived((project) => AXES.map((axis) => valuesOn(project, roster, axis)), [roster]);
  const [filters, setFilters] = useState<Partial<Profile>>({});
  const [query, setQuery] = useState('');
  const { ranking, isStale, finish } = useRanking(input, slotId, roster);
  const shown = useMemo(() => matching(ranking.candidates, query, filters), [ranking, filters, query]);
  const [cursor, setCursor] = useState({ shown, at: 0 });
  const active = cursor.shown === shown ? cursor.at : 0;

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 }[event.key];
    // Enter can come before a large roster is ranked, and must not place the best for the slot before.
    const chosen =
      isStale && event.key === 'Enter' ? matching(finish().candidates, query, filters)[0] : shown[active];
    if (step !== undefined) setCursor({ shown, at: Math.max(0, Math.min(shown.length - 1, active + step)) });
    else if (event.key === 'Escape') onLeave();
    else if (event.key === 'Enter' && chosen) {
      onPlace(chosen.monster.id);
      setQuery('');
    } else return;
    event.preventDefault();
  };
  return (
    <Stack
      component="section"
      aria-label="Roster"
      aria-busy={isStale}
      sx={{ minHeight: 0, minWidth: 0, gap: 1.25, pt: 0.75, ...ROSTER_ROWS }}
    >
      <TextField
        label={`Monster for ${optionInWords(slotId)}`}
        placeholder="Search; Enter places"
        value={query}
        inputRef={searchRef}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onKeyDown}
        slotProps={{
          htmlInput: {
            role: 'combobox',
            autoComplete: 'off',
            'aria-expanded': shown.length > 0,
            'aria-controls': listId,
            'aria-activedescendant': shown.length > 0 ? `${listId}-${active}` : undefined,
          },
        }}
      />
      <Filters values={values} filters={filters} onChange={setFilters} />
      {roster.length === 0 ? (
        <EmptyState title="No monsters to place" advice="Make one, or mend those that have errors.">
          <Button onClick={() => goToKind('monsters')}>Go to monsters</Button>
        </EmptyState>
      ) : shown.length === 0 && !isStale ? (
        <EmptyState title="No monster matches" advice="Loosen the search or a filter." />
      ) : (
        <VirtualList
          key={JSON.stringify([ranking.slotId, query, filters])}
          id={listId}
          role="listbox"
          aria-label="Monsters"
          tabIndex={-1}
          wraps
          count={shown.length}
          rowHeight={ROSTER_ROW_HEIGHT}
          activeIndex={active}
        >
          {(index, style) => {
            const candidate = shown[index];
            return (
              candidate && (
                <RosterRow
                  key={candidate.monster.id}
                  candidate={candidate}
                  id={`${listId}-${index}`}
                  trial={ranking.trial}
                  isActive={index === active}
                  style={style}
                  onPlace={() => onPlace(candidate.monster.id)}
                />
              )
            );
          }}
        </VirtualList>
      )}
    </Stack>
  );
}
