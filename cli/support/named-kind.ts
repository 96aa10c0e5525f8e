import { Failure } from '../../shared/base/failure';
import type { Kind } from '../../shared/core/project/kind';
import type { Project } from '../../shared/core/project/project';
import { recordKinds } from '../../shared/core/project/settings';
import { didYouMean, nearest, quoted } from '../../shared/base/wording';

export function namedKind({ settings }: Project, name: string): Kind {
  const kinds = recordKinds(settings.registry);
  const kind = kinds.find((each) => each.name === name);
  if (kind) return kind;
  const names = kinds.map((each) => each.name);
  throw new Failure(
    `No kind ${quoted(name)}.${didYouMean(nearest(name, names)) || ` The kinds are ${names.join(', ')}.`}`,
    'call',
  );
}
