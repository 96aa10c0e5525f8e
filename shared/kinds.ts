import { abilities } from '../schemas/kinds/abilities';
import { affixes } from '../schemas/kinds/affixes';
import { builds } from '../schemas/kinds/builds';
import { djinn } from '../schemas/kinds/djinn';
import { evolutions } from '../schemas/kinds/evolutions';
import { defineExpectations } from '../schemas/kinds/expectations';
import { genusLoci } from '../schemas/kinds/genus-loci';
import { items } from '../schemas/kinds/items';
import { monsters } from '../schemas/kinds/monsters';
import { playProfiles } from '../schemas/kinds/play-profiles';
import { questNodes } from '../schemas/kinds/quest-nodes';
import { schematics } from '../schemas/kinds/schematics';
import { synergies } from '../schemas/kinds/synergies';
import { project } from '../schemas/settings/project';
import { bestBuildFigures, projectFigures, solverSubjects } from './balance/figures';
import { dungeonSurvey } from './balance/survey';
import { bossFigures, bossSubjects, levelFigures } from './bosses/figures';
import { evolutionTitle } from './djinn/chains';
import { evolutionFigures, evolutionSubject } from './djinn/figures';
import { spellOutDjinn, spellOutEvolution } from './djinn/spell-out';
import { buildFigures, buildSubject, schematicFigures } from './dungeons/figures';
import { spellOutSchematic } from './dungeons/spell-out';
import { affixDialect } from './game/dungeons/dialects/affixes';
import { djinnDialect, evolutionDialect } from './game/djinn/dialects';
import { schematicDialect } from './game/dungeons/dialects/schematics';
import { synergyDialect } from './game/dungeons/dialects/synergies';
import { engineDeclarations, engineFiles } from './preview/worked-out';
import { wantsHintText } from './writing/hints';
import type { Kind } from './core/project/kind';
import { checkAffix } from './validation/checks/affixes';
import { checkBoss } from './validation/checks/bosses';
import { checkBuild } from './validation/checks/builds';
import { checkBondRequired, checkChains } from './validation/checks/evolutions';
import { checkExpectation } from './tools/expectations/check';
import { checkStaleHints } from './validation/checks/hints';
import { checkQuestNode, checkUnlockCycles } from './validation/checks/quest-nodes';
import { checkSchematic } from './validation/checks/schematics';
import { checkSettings } from './validation/checks/settings';
import { checkSynergy } from './validation/checks/synergies';

const subjects = [buildSubject, ...bossSubjects, evolutionSubject, ...solverSubjects];

/** Each kind with all of its parts, in the order of the sidebar. */
export const builtInKinds: readonly Kind[] = [
  monsters,
  {
    ...synergies,
    check: checkSynergy,
    checkTogether: checkStaleHints,
    dialect: synergyDialect,
    wantsText: wantsHintText,
  },
  { ...affixes, check: checkAffix, dialect: affixDialect },
  {
    ...schematics,
    check: checkSchematic,
    figures: [schematicFigures, bestBuildFigures],
    survey: dungeonSurvey,
    dialect: schematicDialect,
    spellOut: spellOutSchematic,
  },
  { ...builds, check: checkBuild, figures: [buildFigures] },
  { ...genusLoci, check: checkBoss, figures: [bossFigures, levelFigures] },
  abilities,
  items,
  { ...questNodes, check: checkQuestNode, checkTogether: checkUnlockCycles },
  { ...djinn, dialect: djinnDialect, spellOut: spellOutDjinn },
  {
    ...evolutions,
    check: checkBondRequired,
    checkTogether: checkChains,
    figures: [evolutionFigures],
    dialect: evolutionDialect,
    spellOut: spellOutEvolution,
    title: evolutionTitle,
  },
  playProfiles,
  { ...defineExpectations(subjects.map(({ schema }) => schema)), check: checkExpectation, subjects },
  {
    ...project,
    check: checkSettings,
    figures: projectFigures,
    workedOut: engineFiles,
    declarations: engineDeclarations,
  },
];
