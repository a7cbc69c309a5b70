import { join } from 'node:path';
import { prepareModel } from '@askfacts/reader';
import type { Benchmark } from './benchmark.js';
import { runAskfacts, runProgram } from './run-program.js';

const ROUNDS = 9;
const OPEN_MODEL = `require('onnxruntime-node').InferenceSession.create(process.argv[1]).then(() => console.log('open'))`;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** The time from starting a process to its first fact, beside a script that does nothing but open the model. */
export const run: Benchmark = async () => {
  const model = join(await prepareModel(), 'model.onnx');
  const [bare, ours]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push((await runProgram(process.execPath, '-e', OPEN_MODEL, model)).secondsToFirstOutput);
    ours.push(
      (await runAskfacts('extract', 'fixtures/documents', '--schema', 'fixtures/schema.yaml')).secondsToFirstOutput,
    );
  }
  console.log(
    `first fact ${median(ours).toFixed(2)} s, bare script ${median(bare).toFixed(2)} s: ${(median(ours) / median(bare)).toFixed(2)} times`,
  );
};
