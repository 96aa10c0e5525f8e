import type { ReactElement } from 'react';
import { capitalize, pluralize } from '../../../shared/base/wording';
import { wordsOf } from '../../../shared/core/problems/problem';
import { recordKinds } from '../../../shared/core/project/settings';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { languageName } from '../../../shared/core/texts/languages';
import { recordChanges } from '../../../shared/tools/review/records';
import { progressOf, translatableTexts } from '../../../shared/tools/texts/translator-file';
import { useDerived, useProject } from '../../state/live';
import { goToKind, goToPage, goToProblem, goToRecord } from '../../state/navigation';
import { recentPlaces } from '../../state/recent-places';
import { formatNumber } from '../../ui/format';
import { Message } from '../../ui/Message';
import { changedTitle } from '../changes/changed-entry';
import { useCommit } from '../changes/use-commit';
import { useOutcomes } from '../expectations/outcomes';
import { summarize } from '../expectations/summary';
import { Card, MOST_LINES, type Line } from './Card';

export function Contents(): ReactElement {
  const { catalog, settings } = useProject();
  const lines = recordKinds(settings.registry).flatMap(({ name, plural }): Line[] => {
    const count = catalog.handlesOf(name).length;
    const where = settings.sources.some(({ kind }) => kind === name) ? ', linked' : '';
    return count > 0 ? [{ label: plural, note: formatNumber(count) + where, go: () => goToKind(name) }] : [];
  });
  const starts = [
    { label: 'Make a monster', go: () => goToKind('monsters') },
    { label: 'Declare a kind of your own', go: () => goToPage('own-fields') },
  ];
  return lines.length > 0 ? (
    <Card title="What it holds" lines={lines} />
  ) : (
    <Card title="What it holds" summary="Nothing yet." lines={starts} />
  );
}

export function WhereYouWere(): ReactElement | null {
  const project = useProject();
  const lines = recentPlaces().flatMap((place): Line[] => {
    if (place.type === 'page')
      return [{ label: place.label, go: () => goToPage(place.page, place.argument) }];
    const entry = project.catalog.find(place.kind, place.id);
    return entry
      ? [{ label: shownTitle(project, entry), note: entry.kind.singular, go: () => goToRecord(entry.handle) }]
      : [];
  });
  return lines.length > 0 ? <Card title="Where you were" lines={lines} /> : null;
}

export function Broken(): ReactElement {
  const project = useProject();
  const { problems, catalog } = project;
  const [errors = [], warnings = []] = ['error', 'warning'].map((wanted) =>
    problems.filter(({ severity }) => severity === wanted),
  );
  const all = [...errors, ...warnings];
  const lines = all.slice(0, MOST_LINES).map((problem) => {
    const entry = catalog.get(problem.handle);
    return {
      label: <Message text={wordsOf(problem)} />,
      note: entry && shownTitle(project, entry),
      go: () => goToProblem(problem),
    };
  });
  const summary =
    all.length === 0
      ? 'Nothing.'
      : `${pluralize(errors.length, 'error')} and ${pluralize(warnings.length, 'warning')}.`;
  return <Card title="What is broken" summary={summary} lines={lines} total={all.length} />;
}

export function Expectations(): ReactElement | null {
  const outcomes = [...useOutcomes().values()];
  const failing = outcomes.filter(({ state }) => state === 'failing');
  const lines = failing
    .slice(0, MOST_LINES)
    .map(({ trial: { entry } }) => ({ label: entry.title, go: () => goToRecord(entry.handle) }));
  return outcomes.length > 0 ? (
    <Card title="Expectations" summary={`${summarize(outcomes)}.`} lines={lines} total={failing.length} />
  ) : null;
}

export function SinceCommit(): ReactElement {
  const project = useProject();
  const { before, error } = useCommit('HEAD');
  const changes = useDerived((now) => (before ? recordChanges(before, now) : []), [before]);
  const lines = changes.slice(0, MOST_LINES).map((change) => ({
    label: changedTitle(before ? [project, before] : [project], change),
    note: capitalize(change.change),
    go: () => goToPage('changes', 'HEAD'),
  }));
  const summary = before
    ? `${pluralize(changes.length, 'change')}.`
    : error === undefined
      ? 'Reading the commit…'
      : 'There is no commit to compare with.';
  return <Card title="Since the last commit" summary={summary} lines={lines} total={changes.length} />;
}

export function Untranslated(): ReactElement | null {
  const project = useProject();
  const targets = project.settings.languages?.targets ?? [];
  const total = useDerived(
    (each) => (targets.length > 0 ? translatableTexts(each).length : 0),
    [targets.length],
  );
  const lines = targets.map((tag) => {
    const { missing, stale } = progressOf(project, tag, total);
    const unattached = project.catalog.translations.unattached(tag).length;
    return {
      label: languageName(tag),
      note: `${formatNumber(missing)} missing, ${formatNumber(stale)} stale${unattached > 0 ? `, ${formatNumber(unattached)} unattached` : ''}`,
      go: () => goToPage('desk', tag),
    };
  });
  return lines.length > 0 ? <Card title="Translations" lines={lines} /> : null;
}
