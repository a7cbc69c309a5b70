import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface Column<Row> {
  readonly heading: string;
  cell(row: Row): string | number;
}

const GUTTER = '  ';
const NARROWEST = 8;

/** Documents are not to be trusted with the terminal: control characters, escapes among them, become spaces. */
export function printable(text: string | number): string {
  return String(text).replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

/** Narrows the widest columns until all fit. */
export function fitWidths(wanted: readonly number[], total = process.stdout.columns || 120): number[] {
  const room = total - GUTTER.length * (wanted.length - 1);
  const capped = (cap: number): number[] => wanted.map((width) => Math.min(width, cap));
  let cap = Math.max(room, NARROWEST);
  while (cap > NARROWEST && capped(cap).reduce((sum, width) => sum + width) > room) cap--;
  return capped(cap);
}

/** One row, with its line end. A cell that is too wide goes on in further lines. */
export function formatTableRow(cells: readonly (string | number)[], widths: readonly number[]): string {
  const wrapped = cells.map((cell, at) => wrapAnsi(printable(cell), widths[at]!, { hard: true }).split('\n'));
  const padded = (text: string, at: number): string => text + ' '.repeat(Math.max(widths[at]! - stringWidth(text), 0));
  return Array.from(
    { length: Math.max(...wrapped.map((lines) => lines.length)) },
    (_, line) =>
      `${wrapped
        .map((lines, at) => padded(lines[line] ?? '', at))
        .join(GUTTER)
        .trimEnd()}\n`,
  ).join('');
}

export function formatTableHead(headings: readonly string[], widths: readonly number[]): string {
  return (
    formatTableRow(headings, widths) +
    formatTableRow(
      widths.map((width) => '─'.repeat(width)),
      widths,
    )
  );
}

/** A whole table, fitted to the terminal. */
export function formatTable<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
  const widths = fitWidths(
    columns.map(({ heading }, at) =>
      cells.reduce((widest, row) => Math.max(widest, stringWidth(printable(row[at]!))), heading.length),
    ),
  );
  return (
    formatTableHead(
      columns.map(({ heading }) => heading),
      widths,
    ) + cells.map((row) => formatTableRow(row, widths)).join('')
  );
}
