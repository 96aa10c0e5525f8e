import { SaxesParser } from 'saxes';

/** Names have no prefix, since programs differ in the ones that they write. */
export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Hands over each element of these names as it closes, so that a large sheet is never one tree. */
export function eachElement(xml: string, names: readonly string[], take: (element: Element) => void): void {
  const parser = new SaxesParser();
  const open: Element[] = [];
  const addText = (text: string): void => void (open.length > 0 && ((open.at(-1) as Element).text += text));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length === 0 && !names.includes(local(name))) return;
    for (const key in attributes) attributes[local(key)] ??= attributes[key] as string;
    const element = { name: local(name), attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && open.length === 0) take(element);
  });
  // Some writers leave control characters in a text. XML forbids them, but they mean what they say.
  parser.on('error', (error) => {
    if (!error.message.endsWith('disallowed character.')) throw error;
  });
  if (xml !== '') parser.write(xml.trimStart()).close();
}

export function elements(xml: string, name: string): Element[] {
  const found: Element[] = [];
  eachElement(xml, [name], (element) => found.push(element));
  return found;
}

export const child = ({ children }: Element, name: string): Element | undefined =>
  children.find((each) => each.name === name);
