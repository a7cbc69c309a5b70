import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWikiExtractor } from '@askfacts/dumps';
import type { Benchmark } from './benchmark.js';
import { lastLine, runAskfacts, workFile } from './run-program.js';

const SCHEMA = {
  relations: {
    founded_by: { questions: 'Who founded {subject}?', subject: 'organization', object: 'person' },
    born_in: { questions: 'Where was {subject} born?', subject: 'person', object: 'place', single: true },
    located_in: { questions: 'Where is {subject} located?', subject: 'place', object: 'place' },
  },
};

/** What a second `extract --store` over the same articles costs beside the first, start-up included. */
export const run: Benchmark = async ({ data, limit = 30 }) => {
  const lines: string[] = [];
  for await (const { id, text } of readWikiExtractor(join(data, 'wikipedia/short-articles.txt.gz'))) {
    if (lines.push(JSON.stringify({ id, text })) === limit) break;
  }
  const [schema, corpus, store] = [workFile('store.schema.json'), workFile('store.jsonl'), workFile('store')];
  writeFileSync(schema, JSON.stringify(SCHEMA));
  writeFileSync(corpus, lines.join('\n'));
  rmSync(store, { recursive: true, force: true });

  const extract = ['extract', corpus, '--schema', schema, '--store', store];
  const [first, second] = [await runAskfacts(...extract), await runAskfacts(...extract)];
  if (first.stdout !== second.stdout) throw new Error('The two runs gave different facts.');
  for (const { cpuSeconds, stderr } of [first, second])
    console.log(`${cpuSeconds.toFixed(2)} s of CPU: ${lastLine(stderr)}`);
  console.log(`second run: ${((100 * second.cpuSeconds) / first.cpuSeconds).toFixed(1)}% of the first`);
};
