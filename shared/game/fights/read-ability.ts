import { getOwn, type JsonObject } from '../../../schemas/base/json-value';
import { targetKinds } from '../../../schemas/fields/references';
import { fieldAt } from '../../../schemas/fields/walk';
import { abilities, standIn } from '../../../schemas/kinds/abilities';
import { objectAt } from '../../base/json/loose';
import { parseFormula } from '../../base/parse-formula';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import { readsOf } from '../../core/project/formula-results';
import type { Project } from '../../core/project/project';
import { preview, type Reader } from '../../core/project/reader';
import { targetOf } from '../../core/project/references';
import { isExternal } from '../../core/project/settings';
import type { FightAbility } from '../../rules/fight-setup';
import { formulasIn, STAND_IN, workOutStandIn } from './formulas';

const PARTS = ['effects', 'behavior'] as const;

/** The fields of a record that its stand-in's formulas read, and that are simulated in that way. */
function fieldsRead({ catalog }: Project, entry: Entry, written: JsonObject): unknown[] {
  return formulasIn(written).flatMap(({ text }) => {
    const { tree } = parseFormula(text);
    return (tree ? readsOf(catalog, entry, tree) : []).map(
      ({ source }) => source?.id === entry.id && source.path[0],
    );
  });
}

function readAbility(reader: Reader, entry: Entry): FightAbility {
  const { project } = reader;
  const record = entry.value ?? {};
  const written = objectAt(record, ...STAND_IN);
  const used = [STAND_IN.join('.'), ...PARTS.filter((part) => written[part] === undefined)];
  const errors = reader.errorsIn(entry, used);
  if (errors.length > 0) reader.stop(`${entry.draft.path} has an error in what a fight needs.`, errors);
  // No check holds a project's own kind to these shapes.
  const fits = (part: (typeof PARTS)[number], from: JsonObject): boolean =>
    standIn.shape[part].safeParse(getOwn(from, part)).success;
  const misfit = PARTS.find((part) => !fits(part, written));
  const fault = formulasIn(written)
    .map(({ text }) => parseFormula(text).fault)
    .find(Boolean);
  if (misfit || fault)
    reader.stop(
      `${entry.draft.path} has a fault in \`$editor.fight\`. ${fault?.message ?? `Its \`${misfit}\` cannot be read.`}`,
    );
  const known = [
    entry.kind.idField,
    entry.kind.titleField,
    'name',
    'description',
    ...fieldsRead(project, entry, written),
  ];
  // Of the other fields only the names matter, so that editing one starts no new fight.
  const others = Object.keys(record).filter((key) => !known.includes(key) && !key.startsWith('$'));
  const ability: JsonObject = { id: entry.id };
  for (const key of others) {
    const part = PARTS.find((each) => each === key);
    if (part && fits(part, record)) ability[part] = record[part] ?? null;
    else if (key !== 'id' && (!part || written[part] === undefined))
      Object.defineProperty(ability, part ? `${part} (in another shape)` : key, {
        value: true,
        enumerable: true,
      });
  }
  return { ...ability, ...(workOutStandIn(project.catalog, entry, written) as JsonObject), id: entry.id };
}

export const abilityOf = derived((project, entry: Entry) =>
  preview(project, (reader) => readAbility(reader, entry)),
);

/** The kinds that a boss's or a party's abilities may be of, since a project can widen that reference. */
export function abilityKinds(owner: Entry): readonly string[] {
  const path = owner.kind.name === 'parties' ? ['members', 0, 'abilities', 0] : ['abilities', 0, 'id'];
  const field = fieldAt(owner.kind.field, undefined, path);
  return field?.type === 'reference' ? targetKinds(field) : [abilities.name];
}

export function findAbility({ catalog }: Project, owner: Entry, id: string): Entry | undefined {
  return targetOf(catalog, abilityKinds(owner), id);
}

/** An ability as a fight takes it, with its stand-in worked out. An external one has no effects that are known here. */
export function fightAbility(reader: Reader, owner: Entry, id: string): FightAbility {
  const { project } = reader;
  const found = findAbility(project, owner, id);
  if (!found && abilityKinds(owner).some((kind) => isExternal(project.settings, kind, id))) return { id };
  return reader.use(abilityOf(project, reader.entry(found?.kind ?? abilities, id)));
}
