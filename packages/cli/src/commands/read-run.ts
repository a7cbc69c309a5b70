import { inBatches, queryOf, type Reader } from '@askfacts/core';
import { readExamples } from '@askfacts/formats';
import { writeOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import { openReader } from '../reader-options.js';
import type { ReadFlags } from './read.js';

/** Enough rows to fill batches of every common length. */
const ROWS_AT_ONCE = 2048;

export async function runRead(file: string, flags: ReadFlags): Promise<void> {
  let reader: Reader | undefined;
  let [rows, began] = [0, 0];
  const describe = (): string =>
    `${counted(rows, 'question')}, ${((1000 * rows) / (performance.now() - began)).toFixed(1)} questions/s`;
  const status = statusLine<void>(describe);
  try {
    for await (const examples of inBatches(readExamples(file), ROWS_AT_ONCE)) {
      reader ??= await openReader(flags);
      began ||= performance.now();
      const results = await reader.read(examples.map(queryOf), { minConfidence: flags.minConfidence });
      rows += examples.length;
      status.clear();
      await writeOutput(results.map((answers) => `${JSON.stringify({ answers })}\n`));
      status.update();
    }
  } finally {
    status.clear();
    await reader?.close();
  }
  console.error(describe());
}
