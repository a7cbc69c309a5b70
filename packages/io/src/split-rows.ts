import { AskfactsError } from '@askfacts/core';
import { MAX_ROW_BYTES } from './limits.js';
import type { FaultHandler } from './read-json-lines.js';
import type { Line } from './read-lines.js';
import { tooLarge } from './read-text.js';

export interface RawRow {
  readonly cells: string[];
  readonly line: number;
}

/** Only a quote that opens a cell counts: one inside a cell (5" disk) is an ordinary character. */
function endsInQuotes(text: string, separator: string, startsInQuotes: boolean): boolean {
  let inQuotes = startsInQuotes;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    if (!inQuotes) {
      let before = at - 1;
      while (text[before] === ' ') before--;
      inQuotes = before < 0 || text[before] === separator;
    } else if (text[at + 1] === '"') at++;
    else inQuotes = false;
  }
  return inQuotes;
}

/** Gathers the lines of each row. Given whole rows, the parser reads each once, and a fault has a line. */
async function* gatherRows(lines: AsyncIterable<Line>, separator: string, file: string): AsyncGenerator<Line[]> {
  let row: Line[] = [];
  let size = 0;
  for await (const line of lines) {
    row.push(line);
    size += line.text.length + 1;
    if (size > MAX_ROW_BYTES)
      throw tooLarge('the row, perhaps for want of a closing quote,', { file, line: row[0]!.line }, MAX_ROW_BYTES);
    if (endsInQuotes(line.text, separator, row.length > 1)) continue;
    yield row;
    [row, size] = [[], 0];
  }
  if (row.length > 0) yield row;
}

/** Gives a function from a row's text to its cells, or to nothing if its quotes are wrong. */
async function createRowParser(delimiter: string): Promise<(text: string) => Promise<string[] | undefined>> {
  const { parse } = await import('fast-csv');
  const open = (): ReturnType<typeof parse> => parse({ delimiter }).on('error', () => {});
  let parser = open();
  return async (text) => {
    await new Promise((resolve) => parser.write(`${text}\n`, resolve));
    const cells = parser.read() as string[] | null;
    if (!cells) parser = open();
    return cells ?? undefined;
  };
}

export async function* splitRows(
  lines: AsyncIterable<Line>,
  separator: string,
  file: string,
  onFault: FaultHandler,
): AsyncGenerator<RawRow> {
  let parseRow: Awaited<ReturnType<typeof createRowParser>> | undefined;
  for await (const row of gatherRows(lines, separator, file)) {
    const { line } = row[0]!;
    const whole = row.map(({ text }) => text).join('\n');
    const cells = whole.includes('"')
      ? await (parseRow ??= await createRowParser(separator))(whole)
      : whole.split(separator);
    if (cells) yield { cells, line };
    // Many programs write TSV with no quoting, where a cell may start with a quotation.
    else if (separator === '\t') yield* row.map((each) => ({ cells: each.text.split(separator), line: each.line }));
    else {
      const message = 'a quoted cell is not closed, or text follows its closing quote. Inside quotes, write " as "".';
      onFault(new AskfactsError('INVALID_INPUT', message, { file, line }));
    }
  }
}
