import { join } from 'node:path';
import type { Benchmark } from './benchmark.js';
import { openJudge } from './run-judge.js';

export const run: Benchmark = async ({ data, python }) => {
  const judge = await openJudge('docred', join(data, 're-docred/dev_revised.json.gz'), python);
  const { facts, summary } = await judge.extract(judge.documents, judge.schemaFile);
  console.log(await judge.score(facts));
  console.log(summary);
};
