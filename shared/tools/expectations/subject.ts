import type { JsonObject } from '../../../schemas/base/json-value';
import { expectations } from '../../../schemas/kinds/expectations';
import { project as settingsKind } from '../../../schemas/settings/project';
import { figureAt, figureNamed, figureLabel } from '../../core/figures/names';
import type { FigureAddress } from '../../core/project/figure-group';
import type { Project } from '../../core/project/project';
import { titleAt } from '../../core/project/shown-title';
import { capitalize } from '../../base/wording';

/** What an expectation is about. `of` says which form it has. */
export type Subject = JsonObject & { of: string };

/** The form that any figure of any kind can take. */
export function figureSubject(kind: string, recordId: string, name: string): Subject {
  return { of: 'figure', kind, recordId, name };
}

export function figureAddressOf({ settings: { registry } }: Project, subject: Subject): FigureAddress {
  const form = registry
    .get(expectations.name)
    ?.subjects?.find(({ schema }) => schema.shape.of.safeParse(subject.of).success);
  if (form) return { args: subject, ...form.address(subject) };
  const { kind = '', recordId: id = '', name = '' } = subject as Record<string, string>;
  const ref = figureNamed(registry.get(kind), name);
  return { kind, id, figure: ref?.definition.name ?? name, item: ref?.item, args: ref?.args ?? {} };
}

/** Such as "Valinar: hp at level 20". `asShown` takes the window's title for a record that has no name. */
export function describeSubject(project: Project, subject: Subject, asShown = false): string {
  const { catalog, settings } = project;
  const address = figureAddressOf(project, subject);
  const ref = figureAt(settings.registry.get(address.kind), address);
  const label = ref ? figureLabel(ref, catalog) : address.figure;
  const shown = asShown ? titleAt(project, address.kind, address.id) : undefined;
  return address.kind === settingsKind.name
    ? capitalize(label)
    : `${shown ?? catalog.titleOf(address.kind, address.id)}: ${label}`;
}
