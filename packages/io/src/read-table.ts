import { AskfactsError, type ErrorDetails } from '@askfacts/core';
import { extensionOf, type Input, nameOf } from './input.js';
import { type FaultHandler, stopAtFault } from './read-json-lines.js';
import { type Line, readLines } from './read-lines.js';
import { splitRows } from './split-rows.js';

export interface Columns<Required extends string, Optional extends string> {
  readonly required: readonly Required[];
  readonly optional?: readonly Optional[];
  /** The headings that a column may have, best first. Default: its own name. */
  readonly headings?: Partial<Record<NoInfer<Required | Optional>, readonly string[]>>;
}

export interface TableRow<Required extends string, Optional extends string> {
  /** As written, untrimmed. An optional column that the table lacks is left out. */
  readonly cells: Record<Required, string> & Partial<Record<Optional, string>>;
  /** The line on which the row starts. */
  readonly line: number;
}

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 30;

/** What headings are compared by: "Subject type", "subject_type" and "subjectType" are one. */
export function headingKey(heading: string): string {
  return heading
    .normalize()
    .toLowerCase()
    .replace(/[\s_"-]+/g, '');
}

function headingsOf(column: string, { headings }: Columns<string, string>): string[] {
  return (headings?.[column] ?? [column]).map(headingKey);
}

/** The separator under which the line is a header with all the required columns, if there is one. */
export function headerSeparator(
  text: string,
  columns: Columns<string, string>,
  separators: readonly string[] = SEPARATORS,
): string | undefined {
  return separators
    .map((separator) => ({ separator, keys: text.split(separator, 20_000).map(headingKey) }))
    .filter(({ keys }) => columns.required.every((column) => headingsOf(column, columns).some((h) => keys.includes(h))))
    .sort((a, b) => b.keys.length - a.keys.length)[0]?.separator;
}

async function findHeader(
  lines: AsyncIterator<Line>,
  columns: Columns<string, string>,
  input: Input,
): Promise<{ header: Line; separator: string } | undefined> {
  const separators = extensionOf(input) === '.tsv' ? ['\t', ...SEPARATORS] : SEPARATORS;
  const above: Line[] = [];
  while (above.length <= MAX_LINES_ABOVE_HEADER) {
    const next = await lines.next();
    if (next.done) break;
    if (next.value.text.trim() === '') continue;
    const separator = headerSeparator(next.value.text, columns, separators);
    if (separator) return { header: next.value, separator };
    above.push(next.value);
  }
  if (!above[0]) return undefined;
  const absent = columns.required.filter(
    (column) => !above.some(({ text }) => headerSeparator(text, { ...columns, required: [column] })),
  );
  const wanted = (absent.length > 0 ? absent : columns.required)
    .map((column) => `"${columns.headings?.[column]?.[0] ?? column}"`)
    .join(', ');
  const message = `found no header row with ${wanted}. The table starts: ${above[0].text.slice(0, 120)}`;
  throw new AskfactsError('NOT_FOUND', message, { file: nameOf(input), line: above[0].line, path: columns.required });
}

interface Layout {
  readonly headings: readonly string[];
  readonly separator: string;
  /** Where each wanted column stands. */
  readonly places: readonly (readonly [string, number])[];
  /** How many cells a row needs to reach every required column. */
  readonly fewestCells: number;
  /** Whether the header has a space after each separator, which is then no part of a cell. */
  readonly isPadded: boolean;
}

function layoutOf(
  headings: string[],
  columns: Columns<string, string>,
  separator: string,
  place: ErrorDetails,
): Layout {
  const keys = headings.map(headingKey);
  const places = [...columns.required, ...(columns.optional ?? [])].flatMap((column): [string, number][] => {
    const key = headingsOf(column, columns).find((heading) => keys.includes(heading));
    if (key === undefined) return [];
    if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
      throw new AskfactsError('INVALID_INPUT', `two columns are headed "${key}". Rename one.`, place);
    }
    return [[column, keys.indexOf(key)]];
  });
  const fewestCells = Math.max(...places.map(([column, at]) => (columns.required.includes(column) ? at + 1 : 0)));
  return { headings, separator, places, fewestCells, isPadded: headings[1]?.startsWith(' ') ?? false };
}

/** Not an empty row, the header again, or the end of a Markdown code block. */
function holdsData(cells: readonly string[], { headings }: Layout): boolean {
  return cells.some((cell) => !/^\s*(```)?$/.test(cell)) && headings.some((heading, at) => heading !== cells[at]);
}

function rowFault(cells: readonly string[], { headings, separator, fewestCells }: Layout): string | undefined {
  const isLong = headings.length > 1 && cells.slice(headings.length).some((cell) => cell.trim() !== '');
  if (!isLong && cells.length >= fewestCells) return undefined;
  const cause = isLong ? JSON.stringify(separator) : 'a line break';
  return `the header has ${headings.length} cells and this row ${cells.length}. Put quotes around a cell that holds ${cause}.`;
}

function pick(cells: readonly string[], { headings, separator, places, isPadded }: Layout): Record<string, string> {
  // With one column, a separator can only be part of the text.
  const cellAt = (at: number): string => (headings.length === 1 ? cells.join(separator) : (cells[at] ?? ''));
  return Object.fromEntries(places.map(([column, at]) => [column, isPadded ? cellAt(at).trimStart() : cellAt(at)]));
}

/**
 * Streams the wanted columns of a table with a header row. The header gives the separator (comma, semicolon, tab or
 * bar). A title above it, the case and order of its headings, empty rows and repeated headers make no difference.
 */
export async function* readTable<Required extends string, Optional extends string = never>(
  input: Input,
  columns: Columns<Required, Optional>,
  onFault: FaultHandler = stopAtFault,
): AsyncGenerator<TableRow<Required, Optional>> {
  const file = nameOf(input);
  const lines = readLines(input);
  try {
    const found = await findHeader(lines, columns, input);
    if (!found) return;
    const { header, separator } = found;
    const fromHeader = (async function* () {
      yield header;
      yield* lines;
    })();
    let layout: Layout | undefined;
    for await (const { cells, line } of splitRows(fromHeader, separator, file, onFault)) {
      if (!layout) layout = layoutOf(cells, columns, separator, { file, line });
      else if (holdsData(cells, layout)) {
        const fault = rowFault(cells, layout);
        if (fault) onFault(new AskfactsError('INVALID_INPUT', fault, { file, line }));
        else yield { cells: pick(cells, layout) as TableRow<Required, Optional>['cells'], line };
      }
    }
  } finally {
    await lines.return(undefined);
  }
}
