import { AskfactsError } from '@askfacts/core';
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
  const wanted = columns.required.map((column) => `"${columns.headings?.[column]?.[0] ?? column}"`).join(', ');
  const message = `found no header row with ${wanted}. The table starts: ${above[0].text.slice(0, 120)}`;
  throw new AskfactsError('NOT_FOUND', message, { file: nameOf(input), line: above[0].line, path: columns.required });
}

function locate(columns: Columns<string, string>, keys: string[], file: string, line: number): [string, number][] {
  return [...columns.required, ...(columns.optional ?? [])].flatMap((column): [string, number][] => {
    const key = headingsOf(column, columns).find((heading) => keys.includes(heading));
    if (key === undefined) return [];
    if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
      throw new AskfactsError('INVALID_INPUT', `two columns are headed "${key}". Rename one.`, { file, line });
    }
    return [[column, keys.indexOf(key)]];
  });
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
    let headings: string[] | undefined;
    let places: [string, number][] = [];
    for await (const row of splitRows(fromHeader, separator, file, onFault)) {
      const { line } = row;
      // With one column, a separator can only be part of the text.
      const cells = headings?.length === 1 ? [row.cells.join(separator)] : row.cells;
      if (!headings) {
        headings = cells;
        places = locate(columns, cells.map(headingKey), file, line);
      } else if (cells.slice(headings.length).some((cell) => cell.trim() !== '')) {
        const message = `the row has ${cells.length} cells and the header ${headings.length}. Put quotes around a cell that holds ${JSON.stringify(separator)}.`;
        onFault(new AskfactsError('INVALID_INPUT', message, { file, line }));
      } else if (cells.some((cell) => cell.trim() !== '') && headings.some((heading, at) => heading !== cells[at])) {
        const wanted = Object.fromEntries(places.map(([column, at]) => [column, cells[at] ?? '']));
        yield { cells: wanted as TableRow<Required, Optional>['cells'], line };
      }
    }
  } finally {
    await lines.return(undefined);
  }
}
