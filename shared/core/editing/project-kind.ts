import type { KindShape } from '../../../schemas/fields/kind';
import type { Project } from '../project/project';

/** A built-in kind as this project has it, with the fields that the project declares for it. */
export function projectKind({ settings }: Project, kind: KindShape): KindShape {
  return settings.registry.get(kind.name) ?? kind;
}
