import { TextField, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Rename } from '../../shared/core/editing/rename';
import type { Entry } from '../../shared/core/project/entry';
import type { Project } from '../../shared/core/project/project';
import type { Handle } from '../../shared/core/store/draft';
import { pluralize } from '../../shared/base/wording';
import { GameMentions, useMentions } from '../linked/GameMentions';
import { MessageAlert } from '../parts/MessageAlert';
import { closeDialog, currentWorkspace } from '../state/app-state';
import { useDerived } from '../state/live';
import { FormDialog } from '../ui/FormDialog';
import { Message } from '../ui/Message';
import { Section } from '../ui/Section';
import { PlaceList } from './PlaceList';

export function applyRename(rename: Rename, to: string): void {
  currentWorkspace().transact(`Rename ${rename.what} ${rename.from} to ${to}`, (transaction) =>
    rename.apply(transaction, to),
  );
}

interface FormProps {
  rename: Rename | undefined;
  proposed?: string;
  label?: string;
  /** Buttons beside Cancel, given the name as it is typed. */
  otherActions?: (to: string) => ReactNode;
  /** Boxes that choose what to rename. */
  children?: ReactNode;
}

/** Shows what a rename will touch, and what it will not, before making it. */
export function RenameForm({
  rename,
  proposed,
  label = 'New name',
  otherActions,
  children,
}: FormProps): ReactElement {
  const [typed, setTyped] = useState(proposed);
  const to = typed?.trim() ?? rename?.from ?? '';
  const fault = rename?.whyNot(to);
  const run = (): void => {
    if (rename) applyRename(rename, to);
    closeDialog();
  };
  const inGame = useMentions(rename?.record);
  const disabled =
    !rename ||
    !inGame.isCurrent ||
    to === rename.from ||
    fault !== undefined ||
    rename.obstacle !== undefined;
  return (
    <FormDialog
      title={rename ? `Rename ${rename.what} ${rename.from}` : 'Rename a vocabulary value'}
      action={{ label: inGame.value?.length ? 'Rename anyway' : 'Rename', run, disabled }}
      otherActions={otherActions?.(to)}
    >
      {children}
      {rename && (
        <>
          <TextField
            autoFocus
            label={label}
            value={typed ?? to}
            error={fault !== undefined}
            helperText={fault && <Message text={fault} />}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
          {rename.obstacle && <MessageAlert severity="error" text={rename.obstacle} />}
          {rename.uses.length > 0 ? (
            <Section title={`${pluralize(rename.uses.length, 'use')} will follow`}>
              <PlaceList places={rename.uses} />
            </Section>
          ) : (
            !rename.obstacle && (
              <Typography color="textSecondary">
                {inGame.value?.length ? 'No record refers to it.' : 'Nothing refers to it.'}
              </Typography>
            )
          )}
          <GameMentions answer={inGame} />
          {rename.leftAlone.length > 0 && (
            <Section title="Left alone">
              <Typography variant="caption" color="textSecondary">
                These hold the same text, in fields that are not known to refer to it.
              </Typography>
              <PlaceList places={rename.leftAlone} />
            </Section>
          )}
        </>
      )}
    </FormDialog>
  );
}

interface Props extends Pick<FormProps, 'proposed' | 'label' | 'otherActions'> {
  handle: Handle;
  /** Asked again after every change, so that a reload while the dialog is open cannot hide a use. */
  plan: (project: Project, entry: Entry) => Rename | undefined;
}

export function RenameDialog({ handle, plan, ...form }: Props): ReactElement {
  const rename = useDerived(
    (project) => {
      const entry = project.catalog.get(handle);
      return entry && plan(project, entry);
    },
    [handle, plan],
  );
  return <RenameForm rename={rename} label="New id" {...form} />;
}
