import type { Benchmark } from './benchmark.js';
import { ASKFACTS, judgeFile, runProgram } from './run-program.js';

export const run: Benchmark = async ({ python }) => {
  const { stdout } = await runProgram(
    python,
    judgeFile('cases.py'),
    judgeFile('cases.jsonl'),
    process.execPath,
    ASKFACTS,
  );
  console.log(stdout.trimEnd());
};
