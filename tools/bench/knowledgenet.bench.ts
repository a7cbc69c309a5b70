import { join } from 'node:path';
import type { Benchmark } from './benchmark.js';
import { runJudge } from './run-judge.js';

export const run: Benchmark = ({ data, python }) =>
  runJudge('knowledgenet', join(data, 'knowledgenet/dev.jsonl.gz'), python);
