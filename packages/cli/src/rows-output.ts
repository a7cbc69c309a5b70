import { checkOutput, writeOutput } from './output.js';
import { formatTable, type Column } from './table.js';

/** A table on a terminal, else JSON Lines. */
export async function printRows<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Promise<void> {
  await writeOutput(
    process.stdout.isTTY ? [formatTable(rows, columns)] : rows.map((row) => `${JSON.stringify(row)}\n`),
  );
}

const NOTHING = /(?!)/;

/** For files that people go on to edit, such as schemas and task sheets: none is replaced unless forced. */
export async function checkNewFile(path: string | undefined, force = false): Promise<void> {
  if (path !== undefined) await checkOutput(path, NOTHING, force);
}
