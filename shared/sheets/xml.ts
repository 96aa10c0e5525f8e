/** The little XML that a workbook needs. Its parts are written by programs, and no element holds its own sort. */
export interface Element {
  attributes: string;
  content: string;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(
    /&(?:#x([\da-f]{1,6})|#(\d{1,7})|(amp|lt|gt|quot|apos));/gi,
    (whole, hex?: string, decimal?: string, name?: string) => {
      if (name !== undefined) return ENTITIES[name] ?? whole;
      return String.fromCodePoint(
        Math.min(0x10ffff, hex === undefined ? Number(decimal) : parseInt(hex, 16)),
      );
    },
  );
}

const patterns = new Map<string, RegExp>();

function pattern(source: string, flags = ''): RegExp {
  const known = patterns.get(source) ?? new RegExp(source, flags);
  patterns.set(source, known);
  return known;
}

export function elements(xml: string, name: string): Element[] {
  const found: Element[] = [];
  const opening = pattern(`<((?:\\w+:)?${name})(?=[\\s/>])((?:[^<>"']|"[^<"]*"|'[^<']*')*)>`, 'g');
  opening.lastIndex = 0;
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const [, tag = '', attributes = ''] = match;
    const start = opening.lastIndex;
    const end = attributes.endsWith('/') ? start : xml.indexOf(`</${tag}>`, start);
    if (end < 0) throw new Error(`<${tag}> is not closed`);
    found.push({ attributes, content: xml.slice(start, end) });
    opening.lastIndex = end;
  }
  return found;
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  const match = pattern(`\\s(?:\\w+:)?${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(
    element?.attributes ?? '',
  );
  return match ? unescaped(match[1] ?? match[2] ?? '') : undefined;
}

/** Workbooks write characters that XML forbids as `_x000D_`. */
export function textOf({ content }: Element): string {
  const text = content
    .split(/<!\[CDATA\[|\]\]>/)
    .map((part, at) => (at % 2 === 0 ? unescaped(part) : part))
    .join('');
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
