import { abilities } from '../../schemas/kinds/abilities';
import { affixes } from '../../schemas/kinds/affixes';
import { builds } from '../../schemas/kinds/builds';
import { djinn } from '../../schemas/kinds/djinn';
import { evolutions } from '../../schemas/kinds/evolutions';
import { defineExpectations } from '../../schemas/kinds/expectations';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { items } from '../../schemas/kinds/items';
import { monsters } from '../../schemas/kinds/monsters';
import { parties } from '../../schemas/kinds/parties';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { questNodes } from '../../schemas/kinds/quest-nodes';
import { schematics } from '../../schemas/kinds/schematics';
import { synergies } from '../../schemas/kinds/synergies';
import { project } from '../../schemas/settings/project';
import { bestBuildFigures, projectFigures, solverSubjects } from './dungeons/balance/figures';
import { dungeonSurvey } from './dungeons/balance/survey';
import { bossFigures, bossSubjects, levelFigures } from './bosses/figures';
import { checkBossStats, checkParty, checkStandIn } from './fights/checks';
import { fightFigures, fightSubject } from './fights/figures';
import { fightSurvey } from './fights/survey';
import { evolutionTitle } from './djinn/chains';
import { evolutionFigures, evolutionSubject } from './djinn/figures';
import { spellOutDjinn, spellOutEvolution } from './djinn/spell-out';
import { buildFigures, buildSubject, schematicFigures } from './dungeons/figures';
import { spellOutSchematic } from './dungeons/spell-out';
import { affixDialect } from './dungeons/dialects/affixes';
import { djinnDialect, evolutionDialect } from './djinn/dialects';
import { schematicDialect } from './dungeons/dialects/schematics';
import { synergyDialect } from './dungeons/dialects/synergies';
import { engineDeclarations, engineFiles } from './settings/worked-out';
import { hintRule, wantsHintText } from './dungeons/hints/hints';
import type { Kind } from '../core/project/kind';
import { checkAffix } from './dungeons/checks/affixes';
import { checkBoss } from './bosses/checks/bosses';
import { checkBuild } from './dungeons/checks/builds';
import { checkBondRequired, checkChains } from './djinn/checks/evolutions';
import { checkExpectation } from '../tools/expectations/check';
import { checkStaleHints } from './dungeons/checks/hints';
import { checkQuestNode, checkUnlockCycles } from './bosses/checks/quest-nodes';
import { checkSchematic } from './dungeons/checks/schematics';
import { checkSettings } from './settings/check';
import { checkSynergy } from './dungeons/checks/synergies';
import { sourceFigures } from '../core/project/drops';
import { yieldFigures } from './dungeons/hourly';

const dropFigures = sourceFigures([items.name]);
const itemDrops = { list: 'itemDrops', item: 'itemId', chance: 'chance', min: 'min', max: 'max' };

const subjects = [buildSubject, ...bossSubjects, fightSubject, evolutionSubject, ...solverSubjects];

/** Each kind with all of its parts, in the order of the sidebar. */
export const builtInKinds: readonly Kind[] = [
  {
    ...monsters,
    drops: [{ list: 'lootTable', item: 'itemId', chance: 'dropChance', weight: 'weight' }],
    figures: [dropFigures],
  },
  {
    ...synergies,
    check: checkSynergy,
    checkTogether: checkStaleHints,
    dialect: synergyDialect,
    wantsText: wantsHintText,
    textNote: hintRule,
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
  { ...builds, check: checkBuild, figures: [buildFigures, yieldFigures] },
  {
    ...genusLoci,
    check: checkBoss,
    checkTogether: checkBossStats,
    figures: [bossFigures, levelFigures, dropFigures, fightFigures],
    survey: fightSurvey,
    drops: [
      { ...itemDrops, perLevel: 'perLevel' },
      { list: 'uniqueDrop', item: 'itemId' },
    ],
  },
  { ...abilities, check: checkStandIn },
  items,
  {
    ...questNodes,
    check: checkQuestNode,
    checkTogether: checkUnlockCycles,
    drops: [itemDrops],
    figures: [dropFigures],
  },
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
  { ...parties, check: checkParty },
  { ...defineExpectations(subjects.map(({ schema }) => schema)), check: checkExpectation, subjects },
  {
    ...project,
    check: checkSettings,
    figures: projectFigures,
    workedOut: engineFiles,
    declarations: engineDeclarations,
  },
];
