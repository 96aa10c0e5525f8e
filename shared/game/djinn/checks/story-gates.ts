import { evolutions } from '../../../../schemas/kinds/evolutions';
import { playProfiles } from '../../../../schemas/kinds/play-profiles';
import { validFields } from '../../../core/project/entry';
import { gateOpenAt, sum } from '../../../rules';
import { pluralize, formatList } from '../../../base/wording';
import type { CheckContext } from '../../../core/project/check-context';
import { groupedBy } from '../../../rules/grouping';
import { worded, type Naming } from '../../../tools/words/problem-words';

const MOST_NAMED = 4;

function profilesText(ids: readonly string[], { record }: Naming): string {
  const names = ids.slice(0, MOST_NAMED).map((id) => record(playProfiles, id));
  if (ids.length > MOST_NAMED) names.push(pluralize(ids.length - MOST_NAMED, 'other'));
  return `the play ${ids.length === 1 ? 'profile' : 'profiles'} ${formatList(names, 'and')}`;
}

/** A flag is one cause, however many evolutions and profiles share it, so only its first evolution is told. */
export function checkStoryGates(context: CheckContext): void {
  const gated = context.all(evolutions).flatMap((entry) => {
    const flag = validFields(entry, evolutions, 'storyFlag')?.storyFlag;
    return flag ? { entry, flag } : [];
  });
  const profiles = context
    .all(playProfiles)
    .flatMap((entry) => validFields(entry, playProfiles, 'segments') ?? [])
    .filter(({ segments }) => segments.length > 0);

  for (const [{ entry: first, flag }, ...others] of groupedBy(gated, (each) => each.flag)) {
    const who =
      others.length === 0 ? 'this evolution' : `this evolution and ${pluralize(others.length, 'other')}`;
    const path = ['storyFlag'];
    const never = profiles.filter((profile) => gateOpenAt(profile, flag) === null).map(({ id }) => id);
    const late = profiles
      .filter((profile) => gateOpenAt(profile, flag) === sum(profile.segments.map(({ battles }) => battles)))
      .map(({ id }) => id);
    if (never.length > 0) {
      const words = worded(
        context,
        (name) =>
          `${name.value(flag)} is never set in ${profilesText(never, name)}, so ${who} cannot happen there.`,
      );
      context.report(first, { code: 'gate-never', path, ...words });
    }
    if (late.length > 0) {
      const words = worded(
        context,
        (name) =>
          `${name.value(flag)} is set only by the last battle of ${profilesText(late, name)}, so ${who} would come too late to be played.`,
      );
      context.report(first, { code: 'gate-late', path, ...words });
    }
  }
}
