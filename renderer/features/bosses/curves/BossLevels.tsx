import type { ReactElement, ReactNode } from 'react';
import { bossResult } from '../../../../shared/game/bosses/read';
import type { Entry } from '../../../../shared/core/project/entry';
import type { Project } from '../../../../shared/core/project/project';
import type { BossLevel } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { Previewed, usePreview } from '../../../ui/Previewed';

/** The chart and the table share this, since either can miss an edit that the other shows. */
const lastGood = new WeakMap<Project, { of: Entry; levels: BossLevel[] }>();

/** The ids of the abilities that a level has and the one before it lacks. */
export function gainedAt(levels: readonly BossLevel[], { level, abilities }: BossLevel): string[] {
  return abilities.filter((id) => !levels[level - 2]?.abilities.includes(id));
}

interface Props {
  entry: Entry;
  children: (levels: BossLevel[]) => ReactNode;
}

/** Previews a boss at every level. */
export function BossLevels({ entry, children }: Props): ReactElement {
  const result = usePreview(
    (reader) => {
      const levels = bossResult(reader, entry);
      lastGood.set(reader.project, { of: entry, levels });
      return levels;
    },
    [entry],
  );
  const last = lastGood.get(useProject());
  return (
    <Previewed result={result} lastGood={last?.of.handle === entry.handle ? last.levels : undefined}>
      {children}
    </Previewed>
  );
}
