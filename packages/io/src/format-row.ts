export type Cell = string | number | boolean | undefined;

const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;
const PLAIN_NUMBER = /^-\d+(\.\d+)?$/;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** One row of a table that a program will read, with its line end. Cells are quoted and otherwise unchanged. */
export function formatExactRow(cells: readonly Cell[], separator = ','): string {
  // Any separator that a spreadsheet might choose is quoted, so that no cell can split into a formula.
  const quoted = (text: string): string =>
    /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return `${cells.map((cell) => quoted(String(cell ?? ''))).join(separator)}\n`;
}

/** One row of a table that is safe to open in a spreadsheet, with its line end. */
export function formatRow(cells: readonly Cell[], separator = ','): string {
  return formatExactRow(
    cells.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
    separator,
  );
}
