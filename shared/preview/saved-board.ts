import { affixes } from '../../schemas/kinds/affixes';
import { builds } from '../../schemas/kinds/builds';
import { monsters } from '../../schemas/kinds/monsters';
import { schematics } from '../../schemas/kinds/schematics';
import { project as settingsKind } from '../../schemas/project';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { BuildInput } from '../rules';
import { readBuildInput, readBuildPlan } from './build';
import { preview, type Preview } from './reader';

/** All that a board is read from, and all that can put an error in those fields. */
const SOURCES = [builds, schematics, affixes, monsters, settingsKind];

const known = new WeakMap<Entry, { sources: (readonly Entry[])[]; board: Preview<BuildInput> }>();

/** A saved build's input, with no synergies. A keystroke in a synergy asks for every one, and reads none again. */
export function savedBoard(project: Project, build: Entry): Preview<BuildInput> {
  const sources = SOURCES.map(({ name }) => project.catalog.all(name));
  const last = known.get(build);
  if (last?.sources.every((entries, at) => entries === sources[at])) return last.board;
  const board = preview(project, (reader) => readBuildInput(reader, readBuildPlan(reader, build), []));
  known.set(build, { sources, board });
  return board;
}
