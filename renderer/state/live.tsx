import {
  createContext,
  useCallback,
  useContext,
  useDeferredValue,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Entry } from '../../shared/core/project/entry';
import type { Project } from '../../shared/core/project/project';
import type { Handle } from '../../shared/core/store/draft';
import { derive } from '../../shared/base/tracking';
import type { Workspace } from '../../shared/core/workspace/workspace';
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

const QUICK_MS = 14;

/** Times a subtree from the start of its render to its commit. */
class Pace {
  #shown = 0;
  #started = 0;
  #last = Infinity;
  #beforeLast = Infinity;

  /** Starts the clock, and chooses the version to show. It never goes back to an older one. */
  follow(latest: number, deferred: number): number {
    this.#started = performance.now();
    // One slow turn is more likely a garbage collection than a heavy preview.
    return Math.min(this.#last, this.#beforeLast) <= QUICK_MS ? latest : Math.max(this.#shown, deferred);
  }

  stop(shown: number): void {
    this.#shown = shown;
    this.#beforeLast = this.#last;
    this.#last = performance.now() - this.#started;
  }
}

/**
 * What is inside follows an edit in the same frame for as long as that is quick. Otherwise it follows a moment
 * later, so that a heavy preview never holds up typing.
 */
export function DeferredPreview({ children }: { children: ReactNode }): ReactElement {
  const latest = useContext(Version);
  const deferred = useDeferredValue(latest);
  const [pace] = useState(() => new Pace());
  const version = pace.follow(latest, deferred);
  useLayoutEffect(() => pace.stop(version), [pace, version]);
  return <Version value={version}>{children}</Version>;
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

/**
 * Computes again after a change to `inputs`, or to something that `compute` read from the project. It must read
 * nothing else that can change.
 */
export function useDerived<Value>(compute: (project: Project) => Value, inputs: readonly unknown[]): Value {
  const version = useContext(Version);
  const { project } = currentWorkspace();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `compute` closes over
  const current = useMemo(() => derive(() => compute(project)), [project, ...inputs]);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- a deferred preview waits for its own version
  return useMemo(current, [current, version]);
}
