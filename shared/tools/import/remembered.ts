/** What an import was told is kept in the settings, so that tomorrow's import needs no options. */
import { sameJson, type JsonObject } from '../../../schemas/base/json-value';
import { objectAt, textAt } from '../../base/json/loose';
import { folded, formatList, quoted } from '../../base/wording';
import type { Project } from '../../core/project/project';
import type { ImportCollector } from './collector';
import type { ImportOptions } from './plan';

const storedFor = ({ settingsEntry }: Project, kind: string): JsonObject =>
  objectAt(settingsEntry?.value, 'imports', kind);

/** The given options over the remembered ones. A name that is mapped to itself is no longer remapped. */
export function withRemembered(project: Project, kind: string, given: ImportOptions): ImportOptions {
  const stored = storedFor(project, kind);
  const remaps = Object.entries(objectAt(stored, 'map')).filter(
    (pair): pair is [string, string] => typeof pair[1] === 'string',
  );
  const mapping = new Map([...remaps, ...(given.mapping ?? [])]);
  return {
    ...given,
    mapping: new Map([...mapping].filter(([name, target]) => name !== target)),
    idField: given.idField ?? textAt(stored, 'idField'),
    leaveOutUnreadable: given.leaveOutUnreadable ?? stored.leaveOutUnreadable === true,
  };
}

/** Plans to remember the options in force, and says which of them came from an earlier import. */
export function remember({ project, kind, options, plan }: ImportCollector, given: ImportOptions): void {
  const { mapping = [], leaveOutUnreadable } = options;
  const isOwnIdField = folded(options.idField ?? '') === folded(kind.idField ?? 'id');
  const idField = isOwnIdField ? kind.idField : options.idField;
  const remaps = [...mapping].map(
    ([name, target]) => [name, plan.fields.get(name)?.target ?? target] as const,
  );
  const recalled = remaps
    .filter(([name]) => plan.fields.has(name) && !given.mapping?.has(name))
    .map(
      ([name, target]) => `${quoted(name)} is ${target === '' ? 'left out' : `stored as ${quoted(target)}`}`,
    );
  if (recalled.length > 0)
    plan.notes.push(
      `As in an earlier import, ${formatList(recalled, 'and')}. Map a name to itself to end that.`,
    );
  const value = {
    ...(remaps.length > 0 && { map: Object.fromEntries(remaps) }),
    ...(idField !== undefined && idField !== 'id' && { idField }),
    ...(leaveOutUnreadable && { leaveOutUnreadable }),
  };
  if (sameJson(value, storedFor(project, kind.name))) return;
  if (project.settingsEntry?.value) plan.remembered = { kind: kind.name, value };
  else plan.notes.push('These options cannot be remembered while project.json cannot be read.');
}
