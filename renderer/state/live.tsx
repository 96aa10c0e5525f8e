import {
  createContext,
  useCallback,
  useContext,
  useDeferredValue,
  useMemo,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Entry } from '../../shared/project/entry';
import type { Project } from '../../shared/project/project';
import type { Handle } from '../../shared/store/draft';
import type { Workspace } from '../../shared/workspace/workspace';
import { currentWorkspace } from './app-state';

const Version = createContext(0);

/** Re-renders only when the selected value changes, so select something with a stable identity. */
export function useSelected<Value>(select: (workspace: Workspace) => Value): Value {
  const workspace = currentWorkspace();
  const subscribe = useCallback(
    (listener: () => void) => workspace.documents.subscribe(listener),
    [workspace],
  );
  return useSyncExternalStore(subscribe, () => select(workspace));
}

export function Live({ children }: { children: ReactNode }): ReactElement {
  return <Version value={useSelected(({ documents }) => documents.version)}>{children}</Version>;
}

/** What is inside follows edits a moment later, so that a heavy preview never holds up typing. */
export function Unhurried({ children }: { children: ReactNode }): ReactElement {
  return <Version value={useDeferredValue(useContext(Version))}>{children}</Version>;
}

/** Re-renders after every change. */
export function useWorkspace(): Workspace {
  useContext(Version);
  return currentWorkspace();
}

export function useProject(): Project {
  return useWorkspace().project;
}

export function useEntry(handle: Handle | undefined): Entry | undefined {
  const { catalog } = useProject();
  return handle === undefined ? undefined : catalog.get(handle);
}

/** Computes again after every change to the project, or to `inputs`. */
export function useDerived<Value>(compute: (project: Project) => Value, inputs: readonly unknown[]): Value {
  const version = useContext(Version);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the project is mutable, and its version stands for it
  return useMemo(() => compute(currentWorkspace().project), [version, ...inputs]);
}
