/**
 * The text that spreadsheets exchange is not quite CSV with tabs: they leave a cell such as `"Run!" she
 * said` unquoted, which a CSV parser refuses or strips of its quotes.
 */
const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n|$)/y;

export function clipboardText(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${row.map(cell).join('\t')}\n`).join('');
}

export function rowsOfClipboard(clipboard: string): string[][] {
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const rows: string[][] = [[]];
  for (let at = 0; ;) {
    CELL.lastIndex = at;
    const [whole = '', inQuotes, plain, end] = CELL.exec(text) ?? [];
    const isQuoted = inQuotes !== undefined && /["\t\n]/.test(inQuotes);
    rows.at(-1)?.push(isQuoted ? inQuotes.replaceAll('""', '"') : (plain ?? `"${inQuotes}"`));
    if (!end) return rows;
    if (end === '\n') rows.push([]);
    at += whole.length;
  }
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The same cells as HTML, which is how a spreadsheet learns that `007` and `=x` are texts. */
export function clipboardHtml(rows: readonly (readonly { text: string; isText: boolean }[])[]): string {
  const cell = ({ text, isText }: { text: string; isText: boolean }): string => {
    if (!isText) return `<td>${escaped(text)}</td>`;
    const forSheets = escaped(JSON.stringify({ 1: 2, 2: text }));
    const lines = escaped(text).replaceAll('\n', '<br style="mso-data-placement:same-cell">');
    return `<td style="mso-number-format:'\\@';white-space:pre-wrap" sdnum="1033;0;@" data-sheets-value="${forSheets}">${lines}</td>`;
  };
  return `<meta charset="utf-8"><table>${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('')}</table>`;
}
