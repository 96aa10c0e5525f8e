/** Says, as plain data, where each part of a record is written and who else has it. */
import type { Node } from '@babel/types';
import { formatPath, type Path } from '../../../schemas/base/json-value';
import type { GameLine, RecordLink, SharedValue } from '../../core/store/link';
import type { Site, Slot } from '../modules/trace';
import type { Game } from '../patching';
import { addressOf, codeAt, isWithin } from '../patching/places';
import { chainFrom, isEnumOrAsset, isExpression } from '../patching/provenance';
import { entriesOf, isReadable } from '../patching/readable';
import { isContainer, SourceList, type Container, type SourceObject } from '../sources/source-value';

export type Origins = Pick<RecordLink, 'lines' | 'expressions' | 'shared'>;

const PLAIN = /^(String|Numeric|Boolean|Null)Literal$/;

/** Describes the records of one game. Their `shared` lists are whole only after `finish`. */
export class OriginFinder {
  /** The text that some record takes from elsewhere. */
  readonly #definitions = new Map<Node, Omit<SharedValue, 'path'>>();
  readonly #owners: { node: Node; origins: Origins; path: Path; except?: string[] }[] = [];

  constructor(private readonly game: Game) {}

  /** `added` names fields of the editor's record that the game's does not have. */
  describe(record: SourceObject, added: string[]): Origins {
    const origins: Origins = { lines: {}, expressions: [], shared: [] };
    const home = this.game.trace.literal(record);
    const except = added.length > 0 ? added : undefined;
    if (home) this.#owners.push({ node: home.node, origins, path: [], except });
    this.#visit(origins, record, [], record.at, true);
    return origins;
  }

  finish(): void {
    for (const { node, origins, path, except } of this.#owners) {
      const definition = this.#definitions.get(node);
      if (definition) origins.shared.push({ ...definition, path, ...(except && { except }), isOwn: true });
    }
  }

  #take(origins: Origins, site: Site, path: Path, except?: string[]): void {
    const definition = this.#definitions.get(site.node) ?? {
      ...site.scope.at(site.node),
      ...addressOf(site),
    };
    this.#definitions.set(site.node, definition);
    origins.shared.push({ ...definition, path, ...(except && { except }) });
  }

  /** What is spread may itself have spread something. An edit of either reaches this object. */
  #takeSpreads(origins: Origins, object: SourceObject, path: Path): void {
    const { trace } = this.game;
    const [direct, holders] = [new Map<Node, [Site, Set<string>]>(), new Map<Node, [Site, Set<string>]>()];
    const note = (into: typeof direct, site: Site | undefined, key: string): void => {
      if (site) into.set(site.node, [site, (into.get(site.node)?.[1] ?? new Set<string>()).add(key)]);
    };
    const scope = trace.literal(object)?.scope;
    for (const key of object.fields.keys()) {
      const { spread, holder } = trace.slot(object, key) ?? {};
      if (!spread) continue;
      const end =
        scope && spread.node.type === 'SpreadElement'
          ? chainFrom(trace, { node: spread.node.argument, scope }).at(-1)
          : undefined;
      if (end && trace.core(end.node).type === 'ObjectExpression')
        note(direct, { ...end, node: trace.core(end.node) }, key);
      note(holders, holder && trace.literal(holder), key);
    }
    const taken = [...direct].filter(([node, [, keys]]) => holders.get(node)?.[1].size !== keys.size);
    for (const [, [site, keys]] of [...taken, ...holders])
      this.#take(
        origins,
        site,
        path,
        [...object.fields.keys()].filter((key) => !keys.has(key)),
      );
  }

  #visitScalar(origins: Origins, slot: Slot, path: Path, isOwn: boolean): void {
    const { trace } = this.game;
    if (PLAIN.test(slot.node.type) || isEnumOrAsset(trace, slot)) return;
    const [, named] = chainFrom(trace, slot);
    if (!named && isExpression(trace, slot))
      origins.expressions.push({ ...slot.scope.at(slot.node), path, text: codeAt(slot) });
    if (named && isOwn) this.#take(origins, named, path);
  }

  #visit(origins: Origins, container: Container, path: Path, above: GameLine, isOwn: boolean): void {
    const { trace } = this.game;
    const isList = container instanceof SourceList;
    if (!isList) this.#takeSpreads(origins, container, path);
    let position = 0;
    for (const [key, child] of entriesOf(container)) {
      if (!isReadable(child)) continue;
      const step = isList ? position++ : key;
      const [slot, inner] = [trace.slot(container, key), [...path, step]];
      const at = slot ? slot.scope.at(slot.node) : above;
      if (at.file !== above.file) origins.lines[formatPath(inner)] = at;
      else if (at.line !== above.line) origins.lines[formatPath(inner)] = at.line;
      const literal = isContainer(child) ? trace.literal(child) : undefined;
      const isNamed = !!slot && !!literal && !isWithin(literal, slot);
      const isOwnText = isOwn && !slot?.spread && !isNamed;
      const site = literal ?? slot;
      if (site && (isNamed || (isList && slot?.spread))) this.#take(origins, site, inner);
      if (site && isOwnText) this.#owners.push({ node: site.node, origins, path: inner });
      if (isContainer(child)) this.#visit(origins, child, inner, at, isOwnText);
      else if (slot) this.#visitScalar(origins, slot, inner, isOwnText);
    }
  }
}
