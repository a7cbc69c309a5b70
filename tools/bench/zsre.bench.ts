import type { Benchmark } from './benchmark.js';
import { readZsre } from './read-zsre.js';
import { judgeFile, lastLine, runProgram } from './run-program.js';

/** The default reader's accuracy, and its speed beside the same model in PyTorch. Both rates leave loading out. */
export const run: Benchmark = async (options) => {
  const { rows, rate } = await readZsre(options, 'int8');
  const peer = lastLine((await runProgram(options.python, judgeFile('peers.py'), 'read', rows)).stderr);
  console.log(`peer: ${peer}; we are ${(rate / parseFloat(peer)).toFixed(2)} times as fast`);
};
