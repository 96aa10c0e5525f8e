/** Games that keep one record a file. */
import type { Node, Program } from '@babel/types';
import { nameOf } from '../modules/syntax';
import type { Site } from '../modules/trace';
import { baseName } from '../sources/source-files';
import { childrenOf, SourceObject, type SourceValue } from '../sources/source-value';
import { ancestorsOf, codeAt, declarationOf, endOf, startOf } from './places';
import { foldName, styleOf } from './style';

export const stemOf = (path: string): string => baseName(path).replace(/\..*/, '');

const isDefaultExport = ({ body }: Program, name: string): boolean =>
  body.some((each) => each.type === 'ExportDefaultDeclaration' && nameOf(each.declaration) === name);

/** Whether a record is what its file is for: all that it exports, or what it is named after. */
export function isRecordFile(home: Site, record: SourceValue): boolean {
  const declaration = declarationOf(home);
  if (declaration?.name === undefined) return declaration !== undefined;
  const { path, program } = home.scope.module;
  const texts =
    record instanceof SourceObject ? ['id', 'slug', 'key', 'name'].map((key) => record.fields.get(key)) : [];
  const isNamesake = [declaration.name, ...texts].some(
    (each) => typeof each === 'string' && foldName(each) === foldName(stemOf(path)),
  );
  const constants = program.body.filter(
    (each) => each.type === 'ExportNamedDeclaration' && each.declaration?.type === 'VariableDeclaration',
  );
  return isDefaultExport(program, declaration.name) || (isNamesake && constants.length <= 1);
}

/** The text of a record that a name was most likely made from. */
export function idBehind(name: string, record: SourceValue): string {
  const texts =
    record instanceof SourceObject ? childrenOf(record).filter((each) => typeof each === 'string') : [];
  return texts.find((each) => foldName(each) !== '' && foldName(name).includes(foldName(each))) ?? name;
}

/** The statement that declares `home`, with another name and value. */
export function statementLike(home: Site, name: string, code: string): string {
  const { text } = home.scope.module;
  const chain = ancestorsOf(home);
  const [statement = home.node] = chain;
  const id = chain.find((each) => each.type === 'VariableDeclarator')?.id;
  const head = id
    ? text.slice(startOf(statement), startOf(id)) +
      name +
      text.slice(startOf(id) + nameOf(id).length, startOf(home.node))
    : text.slice(startOf(statement), startOf(home.node));
  return head + code + text.slice(endOf(home.node), endOf(statement));
}

function namesDeclared(statement: Node): string[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (node?.type === 'VariableDeclaration') return node.declarations.map(({ id }) => nameOf(id));
  return node && 'id' in node && node.id ? [nameOf(node.id)] : [];
}

/** A file like the one that holds `home`, with only those of its imports and helpers that the new record needs. */
export function fileLike(home: Site, name: string, code: string, newImports: readonly string[]): string {
  const { scope } = home;
  const { text, program, json } = scope.module;
  const { lineEnding, padding, semicolon } = styleOf(scope.module);
  const ending = /[\r\n]$/.test(text) ? lineEnding : '';
  if (json) return code + ending;
  const declaration = declarationOf(home);
  const body = [statementLike(home, name, code)];
  if (declaration?.name !== undefined) {
    if (isDefaultExport(program, declaration.name)) body.push(`export default ${name}${semicolon}`);
    else if (!declaration.isExported) body.push(`export {${padding}${name}${padding}}${semicolon}`);
  }
  const isNeeded = (word: string): boolean =>
    body.some((each) =>
      each
        .replace(/(["'])(?:\\.|(?!\1).)*\1/g, '')
        .split(/[^\w$]+/)
        .includes(word),
    );
  const imports: string[] = [];
  for (const node of program.body.toReversed())
    if (node !== declaration?.statement && namesDeclared(node).some(isNeeded))
      body.unshift(codeAt({ node, scope }).replace(/^export /, ''));
  for (const node of program.body) {
    if (node.type !== 'ImportDeclaration') continue;
    const needed = node.specifiers.filter(({ local }) => isNeeded(local.name));
    const codes = (isNamed: boolean): string[] =>
      needed
        .filter(({ type }) => (type === 'ImportSpecifier') === isNamed)
        .map((each) => codeAt({ node: each, scope }));
    const clause = [
      ...codes(false),
      ...(codes(true).length > 0 ? [`{${padding}${codes(true).join(', ')}${padding}}`] : []),
    ].join(', ');
    if (clause)
      imports.push(
        `import ${node.importKind === 'type' ? 'type ' : ''}${clause} from ${text.slice(startOf(node.source), endOf(node))}`,
      );
  }
  return (
    [[...imports, ...newImports].join(lineEnding), ...body].filter(Boolean).join(lineEnding.repeat(2)) +
    ending
  );
}
