import { join } from 'node:path';
import type { Benchmark } from './benchmark.js';
import { runJudge } from './run-judge.js';

export const run: Benchmark = ({ data, python }) =>
  runJudge('docred', join(data, 're-docred/dev_revised.json.gz'), python);
