import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { sameJson, samePath, startsWith, valueAt, type Path } from '../../schemas/base/json-value';
import type { Handle } from '../../shared/core/store/draft';
import { inheritedAt, sharedAt } from '../../shared/core/store/link';
import { followPath, valueOf } from '../../shared/core/workspace/sharing';
import { useSelected, useWorkspace } from '../state/live';
import { useUsers } from './use-users';
import { fileAndLine, RecordNames } from './words';

interface Props {
  handle: Handle;
  path: Path;
  /** It stands under the heading of a group or list, and speaks for all that is inside. */
  isSection?: boolean;
}

function Note({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <Typography
      variant="caption"
      component="p"
      color="textSecondary"
      title={title}
      sx={{ mt: 0.25, overflowWrap: 'anywhere' }}
    >
      {children}
    </Typography>
  );
}

function Origin({ handle, path, isSection }: Props): ReactElement | null {
  const { project, documents, files } = useWorkspace();
  const { link, value, draft } = project.catalog.get(handle) ?? {};
  const saved = files.unsaved.has(handle) ? valueOf(documents.savedDraftOf(handle)) : value;
  const followed = followPath(value, saved, path);
  const savedPath = followed ?? path;
  const definition = inheritedAt(link, savedPath) ?? sharedAt(link, savedPath).at(-1);
  const startsHere = definition?.path.length === savedPath.length;
  // Who else uses a definition is said once: where it starts or, for a whole record, above the form.
  const isSaidAbove = !startsHere && (isSection === true || definition?.isOwn === true);
  const namesUsers = !isSaidAbove && (startsHere || definition?.path.length === 0);
  const users = useUsers(handle, savedPath, namesUsers ? definition : undefined);
  if (!followed || valueAt(saved, savedPath) === undefined) return null;

  const expression = link?.expressions.find((each) => samePath(each.path, savedPath));
  const isEdited = !sameJson(valueAt(saved, savedPath), valueAt(value, path));
  const isIn = (paths: Path[] = []): boolean => isEdited && paths.some((each) => startsWith(savedPath, each));
  const reach = isIn(draft?.choices?.everywhere) ? 'everywhere' : isIn(draft?.choices?.here) && 'here only';
  return (
    <>
      {definition && !isSaidAbove && (!definition.isOwn || users.length > 0) && (
        <Note title={fileAndLine(definition)}>
          {definition.isOwn ? (
            'An edit also reaches '
          ) : (
            <>
              From <code>{definition.name}</code>
            </>
          )}
          {!definition.isOwn && (startsHere || users.length > 0) && ` (${fileAndLine(definition)})`}
          {!definition.isOwn && users.length > 0 && ', shared with '}
          <RecordNames handles={users} />
          {reach && <strong> · changed {reach}</strong>}
        </Note>
      )}
      {expression && (
        <Note>
          Written as <code>{expression.text}</code>. An edit replaces that with a plain value.
        </Note>
      )}
    </>
  );
}

/** Says where a value comes from, if the game does not simply write it in its record. */
export function OriginNote(props: Props): ReactElement | null {
  const hasOrigins = useSelected(({ project }) => {
    const link = project.catalog.get(props.handle)?.link;
    const isNear = ({ path }: { path: Path }): boolean => path.length === 0 || path[0] === props.path[0];
    return link !== undefined && (link.shared.some(isNear) || link.expressions.some(isNear));
  });
  return hasOrigins ? <Origin {...props} /> : null;
}
