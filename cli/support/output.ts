import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import type { Failure, ReportedProblem } from '../../shared/base/failure';
import { printFile } from '../../shared/base/json/edit';

type Stream = NodeJS.WriteStream & { fd: number };

const COLOURS = { error: 'red', warning: 'yellow', advice: 'blue' } as const;

/** A project's text must not be able to send the terminal commands. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

/** Node's stream for a file drops the rest of a write that fills the disk, and reports nothing. */
export function print(text: string, stream: Stream = process.stdout): void {
  try {
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
    else if (text !== '') stream.write(text);
  } catch (error) {
    stream.emit('error', error);
  }
}

export function printLine(text = '', stream: Stream = process.stdout): void {
  print(`${harmless(text)}\n`, stream);
}

export function printJson(value: unknown): void {
  print(printFile(value));
}

export function printProblems(problems: readonly ReportedProblem[], stream: Stream = process.stdout): void {
  const coloured = stream.isTTY && stream.hasColors();
  const lines = problems.map(({ severity, code, file, line, column, path, message }) => {
    const label = coloured ? styleText(COLOURS[severity], severity) : severity;
    return `${harmless(file)}:${line}:${column} ${label} ${harmless(`${path === '' ? '' : `${path}: `}${message}`)} [${code}]\n`;
  });
  print(lines.join(''), stream);
}

export function printFailure({ message, problems }: Failure, json: boolean): void {
  if (json) {
    printJson({ error: message, problems });
  } else {
    printProblems(problems ?? [], process.stderr);
    printLine(`lorewright: ${message}`, process.stderr);
  }
}

/** Numbers go to the right of their column, and texts to the left. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cell = (value: string | number): string =>
    typeof value === 'number' ? String(Number(value.toFixed(2))) : value;
  const widths = header.map((title, at) =>
    rows.reduce((widest, row) => Math.max(widest, cell(row[at] ?? '').length), title.length),
  );
  const numeric = header.map((_, at) => rows.some((row) => typeof row[at] === 'number'));
  for (const row of [header, ...rows]) {
    const cells = row.map((value, at) => cell(value)[numeric[at] ? 'padStart' : 'padEnd'](widths[at] ?? 0));
    printLine(cells.join('  ').trimEnd());
  }
}
