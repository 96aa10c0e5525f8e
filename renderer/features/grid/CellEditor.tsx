import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Field } from '../../../schemas/fields/descriptor';
import type { Entry } from '../../../shared/core/project/entry';
import type { Suggestion } from '../../../shared/core/project/terms';
import { cellField, textIn, type Column } from '../../../shared/tools/table';
import { wordsReader } from '../../../shared/tools/table/read-words';
import { choicesFor, valueInWords } from '../../../shared/tools/words/field-words';
import { currentWorkspace, notify } from '../../state/app-state';
import { isComposing } from '../../ui/composing';
import { Message } from '../../ui/Message';
import { spelledOut } from '../../ui/offers';
import { Picker } from '../../ui/Picker';

/** `replacing` began with a typed character. Arrow keys then leave the cell, and otherwise move the caret. */
export type EditMode = 'replacing' | 'amending';

interface Props {
  entry: Entry;
  column: Column;
  mode: EditMode;
  /** `text` is absent when nothing is to change. `move` is the arrow key that says where to go next. */
  onEnd: (text: string | undefined, move?: string) => void;
}

const PICKED = new Set<Field['type']>(['choice', 'term', 'reference', 'condition']);

function moveOf({ key, shiftKey }: KeyboardEvent): string | undefined {
  if (key === 'Tab') return shiftKey ? 'ArrowLeft' : 'ArrowRight';
  return key === 'Enter' ? (shiftKey ? 'ArrowUp' : 'ArrowDown') : undefined;
}

/** The present value comes first, so that Enter without a choice changes nothing. */
function cellChoices(field: Field, entry: Entry, text: string): Suggestion[] {
  const all = choicesFor(currentWorkspace().project, field, entry.value);
  const present = all.find(({ value }) => value === text) ?? { value: text, title: text || '–' };
  return [present, ...all.filter((each) => each !== present)];
}

export function CellEditor({ entry, column, mode, onEnd }: Props): ReactElement {
  const { project } = currentWorkspace();
  const { vocabulary } = project.settings;
  const field = cellField(entry.kind.field, column, entry.value);
  const [before] = useState(() => textIn(column, entry.value));
  const [typed, setTyped] = useState(before);
  const [complaint, setComplaint] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const leaving = useRef<{ move?: string; done?: boolean }>({});
  const hasSteered = useRef(false);
  const isPicked = PICKED.has(field.type);
  const isOpen = field.type === 'condition' || (field.type === 'term' && !vocabulary.has(field.vocabulary));
  const isLong = (field.type === 'text' && field.long === true) || /\n|^[[{]/.test(before);
  const label = `${column.header} of ${entry.title}`;

  useLayoutEffect(() => {
    const box = frame.current?.querySelector<HTMLInputElement | HTMLTextAreaElement>('input, textarea');
    box?.focus();
    if (mode === 'replacing' || isPicked) box?.select();
    else box?.setSelectionRange(before.length, before.length);
    // This is what opens a picker's list.
    if (mode === 'amending' && isPicked) box?.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
  }, [mode, isPicked, before]);

  // After the grid's own scrolling, which knows only the cell's size.
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [complaint]);

  const end = (text: string | undefined): void => {
    if (leaving.current.done) return;
    leaving.current.done = true;
    onEnd(text === before ? undefined : text, leaving.current.move);
  };
  const faultIn = (text: string): string | undefined => {
    const reading = wordsReader(project)(field, text);
    return 'message' in reading && text !== before ? reading.message : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (isComposing(event.nativeEvent) || !(target instanceof HTMLElement)) return;
    const leavesByArrow =
      mode === 'replacing' && !isPicked && !isLong && !event.altKey && key.startsWith('Arrow');
    const move = leavesByArrow ? key : moveOf(event);
    if (move === undefined && key !== 'Escape') {
      if (key !== 'Shift') hasSteered.current = key === 'ArrowDown' || key === 'ArrowUp';
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') return end(undefined);
    if (key === 'Enter' && event.altKey && target instanceof HTMLTextAreaElement) {
      target.setRangeText('\n', target.selectionStart, target.selectionEnd, 'end');
      return setTyped(target.value);
    }
    const highlighted = document.getElementById(target.getAttribute('aria-activedescendant') ?? '');
    // As in a form, Tab completes nothing where any word is a fair value: `Bat` must not become `Battle`.
    const keepsTyped = key === 'Tab' && isOpen && !hasSteered.current;
    const option = keepsTyped || (typed === '' && before !== '') ? null : highlighted;
    // Of two records with the typed name, the first is not taken unasked.
    const fault = option && hasSteered.current ? undefined : faultIn(typed);
    setComplaint(fault);
    if (fault !== undefined) return;
    leaving.current.move = move;
    if (option) option.click();
    else end((keepsTyped ? spelledOut(cellChoices(field, entry, before), typed)?.value : undefined) ?? typed);
  };
  const leave = (): void => {
    // Going to another window, perhaps to look something up, is not leaving the cell.
    if (!document.hasFocus() || leaving.current.done) return;
    const fault = faultIn(typed);
    if (fault !== undefined) notify('warning', `${label} was left as it was. ${fault}`);
    end(fault === undefined ? typed : undefined);
  };

  const TextBox = isLong ? 'textarea' : 'input';
  return (
    <div ref={frame} className="editor" data-own-undo="" onKeyDownCapture={onKeyDown}>
      {isPicked ? (
        <Picker
          hideLabel
          label={label}
          text={valueInWords(project, field, before)}
          open={isOpen}
          suggestions={() => cellChoices(field, entry, before)}
          onType={setTyped}
          onPick={end}
          onLeave={leave}
        />
      ) : (
        <TextBox
          aria-label={label}
          aria-invalid={complaint !== undefined}
          inputMode={field.type === 'number' ? 'decimal' : undefined}
          spellCheck={field.type === 'text' && field.playerFacing === true}
          autoComplete="off"
          data-commits-on-blur=""
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={leave}
        />
      )}
      {complaint !== undefined && (
        <div role="alert">
          <Message text={complaint} />
        </div>
      )}
    </div>
  );
}
