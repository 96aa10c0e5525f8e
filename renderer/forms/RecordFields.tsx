import { useMemo, type ReactElement, type ReactNode, type MouseEvent } from 'react';
import { childField, fieldAt } from '../../schemas/fields/walk';
import { valueAt, type Path } from '../../schemas/base/json-value';
import type { Handle } from '../../shared/core/store/draft';
import { useProject } from '../state/live';
import { FieldView } from './FieldView';
import { Form, FormContext, problemsUnder, useForm, type Widgets } from './parts/form';
import { NestedField } from './parts/nested';

interface Props {
  handle: Handle;
  widgets?: Widgets;
  children: ReactNode;
}

const TAB_STOP = ':is(button, input):enabled:not([tabindex="-1"])';

/** A form's controls up to the button that was clicked last. A click in a menu leaves it at the menu's button. */
let upToButton: HTMLElement[] = [];

/** A button may go with what it removes. The keyboard then moves to the last control before it that is left. */
function keepFocus({ target, currentTarget }: MouseEvent): void {
  if (target instanceof Element && currentTarget.contains(target)) {
    const controls = [...currentTarget.querySelectorAll<HTMLElement>('button, input')];
    upToButton = controls.slice(0, controls.findIndex((each) => each.contains(target)) + 1);
  }
  requestAnimationFrame(() => {
    if (upToButton.at(-1)?.isConnected !== false || document.activeElement !== document.body) return;
    const before = upToButton.findLast((each) => each.isConnected && each.matches(TAB_STOP));
    (before ?? currentTarget.querySelector<HTMLElement>(TAB_STOP))?.focus({ preventScroll: true });
  });
}

/** Binds the fields inside it to a record. They are frozen at their last good values while its JSON is broken. */
export function FormScope({ handle, widgets, children }: Props): ReactElement {
  const form = useMemo(() => new Form(handle, widgets), [handle, widgets]);
  const isBroken = !useProject().catalog.get(handle)?.value;
  return (
    <FormContext key={handle} value={form}>
      <NestedField value={FieldView}>
        <div
          inert={isBroken}
          onClickCapture={keepFocus}
          style={{ minWidth: 0, opacity: isBroken ? 0.55 : undefined }}
        >
          {children}
        </div>
      </NestedField>
    </FormContext>
  );
}

/** The generic field at any path of the scope's record, for a workbench that lays fields out itself. */
export function FieldAt({ path }: { path: Path }): ReactElement | null {
  const { handle } = useForm();
  const project = useProject();
  const entry = project.catalog.get(handle);
  const record = project.latestValue(entry);
  const parent = entry && fieldAt(entry.kind.field, record, path.slice(0, -1));
  const field = parent && childField(parent, path.at(-1) ?? '');
  if (!field) return null;
  return (
    <FieldView
      field={field}
      value={valueAt(record, path)}
      path={path}
      problems={problemsUnder(project.problemsOf(handle), path)}
    />
  );
}
