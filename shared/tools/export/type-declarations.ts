import { describe } from '../../../schemas/fields/describe';
import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { targetKinds } from '../../../schemas/fields/references';
import { getOwn, valueAt } from '../../../schemas/base/json-value';
import { vocabularyNouns, vocabularyTypeNames } from '../../../schemas/base/vocabularies';
import type { Entry } from '../../core/project/entry';
import { inTypeOf, wholeNumberIn, type WrittenId } from '../../core/project/identity';
import type { Project } from '../../core/project/project';
import { termsInUse } from '../../core/project/terms';
import type { Dataset, Target } from './datasets';
import { exportedKeys } from './exported-ids';
import { isKeyed } from './for-target';
import { isIdentifier, pascalCase } from './identifiers';

/** Any text, without the other members of a union being swallowed in completion. */
const ANY_TEXT = '(string & {})';

const union = (members: readonly string[]): string => [...new Set(members)].join(' | ') || 'never';
const literals = (values: readonly (string | number)[]): string[] =>
  values.map((value) => JSON.stringify(value));
/** A label may be a stranger's, and must not be able to end its comment. */
const comment = (text: string): string => `/** ${text.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */`;

/** TypeScript for a project's exported data, with unions of its real ids and vocabularies. */
export class TypeDeclarations {
  readonly #kinds = new Map<string, string>();
  readonly #vocabularies = new Map<string, string>();
  /** What the built-in kinds declare themselves. */
  readonly #fixed: string[];

  constructor(
    private readonly project: Project,
    private readonly content: readonly Dataset[],
  ) {
    this.#fixed = project.kinds.flatMap(({ declarations }) => declarations ?? []);
    const taken = new Set(['Record', ...(this.#fixed.join('\n').match(/(?<=^export \w+ )\w+/gm) ?? [])]);
    const claim = (wanted: string): string => {
      let name = wanted;
      for (let count = 2; taken.has(name) || taken.has(`${name}Id`); count++) name = `${wanted}${count}`;
      taken.add(name).add(`${name}Id`);
      return name;
    };
    for (const [vocabulary, noun] of Object.entries(vocabularyNouns))
      this.#vocabularies.set(vocabulary, claim(getOwn(vocabularyTypeNames, vocabulary) ?? pascalCase(noun)));
    for (const kind of project.settings.registry.values())
      if (kind.ships) this.#kinds.set(kind.name, claim(pascalCase(kind.typeName ?? kind.singular)));
  }

  /** A dataset's type, as a module that imports these declarations as `Types` writes it. */
  typeOfDataset({ name, records, type = 'unknown' }: Dataset, target: Target): string {
    const record = records && `Types.${this.#kinds.get(name)}`;
    if (!record) return type;
    return isKeyed(records.kind, target)
      ? `Record<string, ${record}> & { [Id in ${this.#ownIds(name, record)}]: ${record} }`
      : `${record}[]`;
  }

  toString(): string {
    const { catalog, settings } = this.project;
    const vocabularies = Array.from(this.#vocabularies, ([vocabulary, name]) => {
      // Regions forgive spelling, so the spellings in use join those in the list.
      const values = [
        ...(settings.vocabulary.get(vocabulary)?.values() ?? []),
        ...termsInUse(this.project, vocabulary),
      ];
      return `export type ${name} = ${union(literals(values))};`;
    });
    const kinds = [...settings.registry.values()].flatMap((kind) => {
      const name = this.#kinds.get(kind.name);
      if (name === undefined) return [];
      const ids = union([
        ...literals(catalog.all(kind.name).flatMap((entry) => this.#spellings(entry))),
        ...this.#externalIds(kind.name),
      ]);
      const schema =
        this.content.find((each) => each.name === kind.name)?.records?.schema ?? kind.exportSchema;
      return [
        `export type ${name}Id = ${ids};`,
        `${comment(kind.about)}\nexport interface ${name} ${this.#typeOf(describe(schema), name, '')}`,
      ];
    });
    return `${[...vocabularies, ...kinds, ...this.#fixed].join('\n\n')}\n`;
  }

  /** A record's id and aliases, as it has them and as references do: one may hold "7" for 7. */
  #spellings({ kind, names, writtenId }: Entry): WrittenId[] {
    const used = names.flatMap((name) =>
      wholeNumberIn(name) === undefined
        ? []
        : this.project.catalog
            .usesOf(kind.name, name)
            .flatMap(({ entry, path }) =>
              entry.kind.ships ? inTypeOf(valueAt(entry.value, path), name) : [],
            ),
    );
    return [writtenId, ...names.slice(1), ...used];
  }

  #externalIds(kind: string): string[] {
    const { external } = this.project.settings;
    const ids = [...external]
      .filter((address) => address.startsWith(`${kind}/`))
      .map((address) => address.slice(kind.length + 1));
    return external.has(kind) ? [ANY_TEXT] : literals(ids);
  }

  #ownIds(kind: string, record: string): string {
    const entries = this.project.catalog.all(kind);
    const keys = entries.flatMap(exportedKeys);
    const isEveryName = keys.length === entries.flatMap(({ names }) => names).length;
    return isEveryName && this.#externalIds(kind).length === 0 ? `${record}Id` : union(literals(keys));
  }

  #referenceType(field: FieldOf<'reference'>): string {
    const ids = targetKinds(field).flatMap((kind) => {
      const name = this.#kinds.get(kind);
      if (!field.integer) return name ? `${name}Id` : 'string';
      if (!name) return ['string', 'number'];
      // The settings name what is external by text alone.
      const external = this.#externalIds(kind).flatMap((literal) =>
        literal === ANY_TEXT ? 'number' : (wholeNumberIn(literal.slice(1, -1))?.toString() ?? []),
      );
      return [`${name}Id`, ...external];
    });
    return union([...ids, ...literals(field.none ?? [])]);
  }

  #typeOf(field: Field, owner: string, indent: string): string {
    if (field.nullable) return `${this.#typeOf({ ...field, nullable: false }, owner, indent)} | null`;
    const inner = (child: Field): string => this.#typeOf(child, owner, indent);
    switch (field.type) {
      case 'id':
        return `${owner}Id`;
      case 'reference':
        return this.#referenceType(field);
      case 'term':
        return this.#vocabularies.get(field.vocabulary) ?? 'string';
      case 'choice':
        return union(literals(field.options));
      case 'number':
      case 'boolean':
        return field.type;
      case 'any':
        return 'unknown';
      case 'list':
        return `(${inner(field.item)})[]`.replace(/^\((\w+)\)\[\]$/, '$1[]');
      case 'map':
        return `Record<string, ${inner(field.value)}>`;
      case 'variants':
      case 'either': {
        const [whole, byId] = field.options;
        // A record that the export spells out stays an id only where it is external.
        const isSpeltOut = whole?.type === 'group' && byId?.type === 'reference';
        return union(
          isSpeltOut
            ? [
                this.#kinds.get(byId.kind) ?? 'unknown',
                ...this.#externalIds(byId.kind),
                ...targetKinds(byId)
                  .slice(1)
                  .map((kind) => inner({ ...byId, kind, kinds: undefined })),
              ]
            : field.options.map(inner),
        );
      }
      case 'group': {
        const deeper = `${indent}  `;
        const lines = Object.entries(field.fields).flatMap(([key, child]) => [
          ...(child.help ? [comment(child.help)] : []),
          `${isIdentifier(key) ? key : JSON.stringify(key)}${child.optional ? '?' : ''}: ${this.#typeOf(child, owner, deeper)};`,
        ]);
        return `{\n${[...lines, ...(field.closed ? [] : ['[field: string]: unknown;'])].map((line) => `${deeper}${line}\n`).join('')}${indent}}`;
      }
      default:
        return 'string';
    }
  }
}
