import { useEffect, useState } from 'react';
import { messageOf } from '../../../shared/base/failure';
import type { Commit } from '../../../shared/host/review-calls';
import { builtInKinds } from '../../../shared/game';
import type { Project } from '../../../shared/core/project/project';
import { projectOf } from '../../../shared/tools/review/review';
import { callHost } from '../../host/host';
import { useApp } from '../../state/app-state';

const POLL_MS = 1000;

interface AtCommit {
  commit?: string;
  head?: string;
  /** The project at `commit`. */
  before?: Project;
  recent?: Commit[];
  error?: string;
}

async function caughtUp(ref: string, known: AtCommit): Promise<AtCommit> {
  try {
    const { commit, head } = await callHost('resolveRef', { ref });
    if (commit === known.commit && head === known.head) return known;
    const recent = await callHost('recentCommits', {});
    const before =
      commit === known.commit
        ? known.before
        : projectOf(builtInKinds, await callHost('draftsAt', { ref: commit }));
    return { commit, head, before, recent };
  } catch (failure) {
    const error = messageOf(failure);
    if (error === known.error) return known;
    return { error, recent: await callHost('recentCommits', {}).catch(() => undefined) };
  }
}

/**
 * The project at whichever commit a ref names now. A commit or a reset touches no file that is watched, and
 * git has many places to keep a ref, so git is asked again for as long as the page is in sight.
 */
export function useCommit(ref: string): AtCommit {
  const [state, setState] = useState<AtCommit>({});
  useEffect(() => {
    let isCurrent = true;
    const follow = async (known: AtCommit): Promise<void> => {
      if (!isCurrent) return;
      const now = document.hidden || !useApp.getState().connected ? known : await caughtUp(ref, known);
      if (isCurrent) setState(now);
      setTimeout(() => void follow(now), POLL_MS);
    };
    void follow({});
    return () => void (isCurrent = false);
  }, [ref]);
  return state;
}
