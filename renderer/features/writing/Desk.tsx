import FindReplaceIcon from '@mui/icons-material/FindReplace';
import { Button } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { pluralize } from '../../../shared/base/wording';
import { isMissing, playerTexts, type PlayerText } from '../../../shared/tools/texts/texts';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { useDerived, useSelected } from '../../state/live';
import { goToKind, goToPage } from '../../state/navigation';
import { useKept } from '../../state/use-kept';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber } from '../../ui/format';
import { PageHeader } from '../../ui/PageHeader';
import { search } from '../../ui/search';
import { SelectBox } from '../../ui/SelectBox';
import { TickBox } from '../../ui/TickBox';
import { VirtualList } from '../../ui/VirtualList';
import { ProofreadingButtons } from '../import/ProofreadingButtons';
import { Filters } from './desk-parts';
import { DeskRow, DESK_ROW_HEIGHT } from './DeskRow';
import { LanguageSelect } from './LanguageSelect';
import { ReplaceDialog } from './ReplaceDialog';
import { TranslationDesk } from './TranslationDesk';

const EVERYTHING = { query: '', kind: '', missingOnly: false, withNames: true };
const UNTOUCHED: ReadonlySet<string> = new Set();

/** Every text that players read, with no JSON and no numbers. */
function SourceDesk(): ReactElement {
  const texts = useDerived(playerTexts, []);
  const [filter, setFilter] = useKept('desk filter', EVERYTHING);
  // The first letter typed into a missing text must not take its row away, so edited records keep their rows.
  const [held, setHeld] = useState(UNTOUCHED);
  const narrow = (change: Partial<typeof filter>): void => {
    setFilter({ ...filter, ...change });
    setHeld(UNTOUCHED);
  };
  const kinds = [...new Set(texts.map(({ entry }) => entry.kind))];
  const kind = kinds.find(({ name }) => name === filter.kind);
  const inScope = texts.filter(
    ({ entry, long }) => (!kind || entry.kind === kind) && (filter.withNames || long),
  );
  const found = new Set(
    search(inScope, filter.query, ({ text, entry, label }) => [
      text,
      shownTitle(currentWorkspace().project, entry),
      label,
    ]),
  );
  const shown = inScope.filter(
    (each) => held.has(each.key) || (found.has(each) && (!filter.missingOnly || isMissing(each))),
  );
  const hold = ({ entry }: PlayerText): void =>
    setHeld(new Set([...held, ...shown.filter((each) => each.entry === entry).map(({ key }) => key)]));
  const missing = texts.filter(isMissing).length;
  return (
    <>
      <PageHeader
        title="Writer's desk"
        summary={`${pluralize(texts.length, 'text')}, ${missing} missing${shown.length < texts.length ? `; showing ${formatNumber(shown.length)}` : ''}`}
      >
        <LanguageSelect
          language={undefined}
          showsProgress
          onPick={(tag) => goToPage('desk', tag || 'source')}
        />
        <Button
          startIcon={<FindReplaceIcon />}
          onClick={() => openDialog(<ReplaceDialog kind={kind} find={filter.query} />)}
        >
          Find and replace
        </Button>
        <ProofreadingButtons />
      </PageHeader>
      <Filters query={filter.query} onQuery={(query) => narrow({ query })}>
        <SelectBox
          label="Kind"
          value={kind?.name ?? ''}
          options={[['', 'All kinds'], ...kinds.map(({ name, plural }) => [name, plural] as const)]}
          onChange={(name) => narrow({ kind: name })}
          sx={{ flex: '0 0 170px' }}
        />
        <TickBox
          label="Names too"
          checked={filter.withNames}
          onChange={(withNames) => narrow({ withNames })}
        />
        <TickBox
          label="Missing only"
          checked={filter.missingOnly}
          onChange={(missingOnly) => narrow({ missingOnly })}
        />
      </Filters>
      {texts.length === 0 ? (
        <EmptyState
          title="No texts yet"
          advice="Names, descriptions, hints and lore appear here as records are made. Start with a monster."
          action={{ label: 'Go to monsters', run: () => goToKind('monsters') }}
        />
      ) : shown.length === 0 ? (
        <EmptyState
          title={filter.missingOnly ? 'Nothing is missing here' : 'No text matches'}
          advice="Loosen the search or a filter to see more."
        >
          <Button onClick={() => narrow(EVERYTHING)}>Show every text</Button>
        </EmptyState>
      ) : (
        <VirtualList
          key={JSON.stringify(filter)}
          role="list"
          aria-label="Texts"
          count={shown.length}
          rowHeight={DESK_ROW_HEIGHT}
        >
          {(index, style) => {
            const source = shown[index];
            return (
              source && <DeskRow key={source.key} source={source} style={style} onEdit={() => hold(source)} />
            );
          }}
        </VirtualList>
      )}
    </>
  );
}

/** The argument is a language, whose translations then stand beside the texts. Without one, the last choice holds. */
export function Desk({ argument }: { argument?: string }): ReactElement {
  const [last, setLast] = useKept('desk language', 'source');
  const chosen = argument ?? last;
  const keep = useEffectEvent(setLast);
  useEffect(() => keep(chosen), [chosen]);
  const language = useSelected(({ project }) =>
    project.settings.languages?.targets.find((each) => each === chosen),
  );
  return language === undefined ? <SourceDesk /> : <TranslationDesk key={language} language={language} />;
}
