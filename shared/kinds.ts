import { abilities } from '../schemas/kinds/abilities';
import { affixes } from '../schemas/kinds/affixes';
import { builds } from '../schemas/kinds/builds';
import { djinn } from '../schemas/kinds/djinn';
import { evolutions } from '../schemas/kinds/evolutions';
import { expectations } from '../schemas/kinds/expectations';
import { genusLoci } from '../schemas/kinds/genus-loci';
import { items } from '../schemas/kinds/items';
import { monsters } from '../schemas/kinds/monsters';
import { playProfiles } from '../schemas/kinds/play-profiles';
import { questNodes } from '../schemas/kinds/quest-nodes';
import { schematics } from '../schemas/kinds/schematics';
import { synergies } from '../schemas/kinds/synergies';
import { project } from '../schemas/project';
import { spellOutDjinn, spellOutEvolution, spellOutSchematic } from './export/spell-out';
import type { Kind } from './project/kind';
import { checkAffix } from './validation/checks/affixes';
import { checkBoss } from './validation/checks/bosses';
import { checkBuild } from './validation/checks/builds';
import { checkBondRequired, checkChains } from './validation/checks/evolutions';
import { checkExpectation } from './validation/checks/expectations';
import { checkStaleHints } from './validation/checks/hints';
import { checkQuestNode, checkUnlockCycles } from './validation/checks/quest-nodes';
import { checkSchematic } from './validation/checks/schematics';
import { checkSettings } from './validation/checks/settings';
import { checkSynergy } from './validation/checks/synergies';

/** One line a kind, in the order of the sidebar. */
export const builtInKinds: readonly Kind[] = [
  monsters,
  { ...synergies, check: checkSynergy, checkTogether: checkStaleHints },
  { ...affixes, check: checkAffix },
  { ...schematics, check: checkSchematic, spellOut: spellOutSchematic },
  { ...builds, check: checkBuild },
  { ...genusLoci, check: checkBoss },
  abilities,
  items,
  { ...questNodes, check: checkQuestNode, checkTogether: checkUnlockCycles },
  { ...djinn, spellOut: spellOutDjinn },
  { ...evolutions, check: checkBondRequired, checkTogether: checkChains, spellOut: spellOutEvolution },
  playProfiles,
  { ...expectations, check: checkExpectation },
  { ...project, check: checkSettings },
];
