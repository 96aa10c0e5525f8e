import type { ReactElement, ReactNode } from 'react';
import { commands, type CommandId } from '../../shared/host/commands';
import { shortcutOf } from '../ui/keys';
import { ToolButton } from '../ui/ToolButton';
import { runCommand } from './run-command';

interface Props {
  id: CommandId;
  /** What the command would act on, for the tooltip. */
  detail?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** Each click on these is one more step. */
const STEPPING = new Set<CommandId>(['undo', 'redo', 'back', 'forward']);

export function CommandButton({ id, detail, disabled, children }: Props): ReactElement {
  const label = commands[id].label.replace('…', '');
  const keys = shortcutOf(id);
  return (
    <ToolButton
      label={label}
      hint={`${label}${detail ? `: ${detail}` : ''}${keys ? ` (${keys})` : ''}`}
      disabled={disabled}
      repeats={STEPPING.has(id)}
      onClick={() => runCommand(id)}
    >
      {children}
    </ToolButton>
  );
}
