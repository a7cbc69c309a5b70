import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@askfacts/io';
import type { Benchmark } from './benchmark.js';
import { lastLine, runAskfacts, workFile } from './run-program.js';

const SCHEMA = {
  relations: { founded_by: { questions: 'Who founded {subject}?', subject: 'organization', object: 'person' } },
};

/** Peak memory on one document of Wikipedia text, and on one ten times as long. */
export const run: Benchmark = async ({ data }) => {
  const text = (await readText(join(data, 'wikipedia/long-articles.txt.gz')))
    .slice(0, 2e6)
    .replace(/^<\/?doc.*$/gm, '');
  const [schema, document] = [workFile('memory.schema.json'), workFile('memory.txt')];
  writeFileSync(schema, JSON.stringify(SCHEMA));
  for (const kilobytes of [100, 1000]) {
    writeFileSync(document, text.slice(0, kilobytes * 1000));
    const { peakMegabytes, stderr } = await runAskfacts('extract', document, '--schema', schema);
    console.log(`${kilobytes} kB: peak ${peakMegabytes.toFixed(0)} MB; ${lastLine(stderr)}`);
  }
};
