import { useMemo } from 'react';
import { formatPath, type Path } from '../../schemas/base/json-value';
import type { Handle } from '../../shared/core/store/draft';
import type { SharedValue } from '../../shared/core/store/link';
import { allUsers } from '../../shared/core/workspace/sharing';
import { useSelected } from '../state/live';

/** The other records that take a value from a definition. Typing never changes them, so it never looks again. */
export function useUsers(handle: Handle, savedPath: Path, definition: SharedValue | undefined): Handle[] {
  const project = useSelected((workspace) => workspace.project);
  const question = useSelected(() => `${project.linksVersion} ${handle} ${formatPath(savedPath)}`);
  return useMemo(
    () => (definition ? allUsers({ project }, { handle, savedPath }, definition) : []),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the question stands for the rest
    [question, definition],
  );
}
