import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createFeaturizer, DIMENSIONS, dot, pairVector, trainLinear } from '@askfacts/brown-svm';
import { collect, type TokenRange } from '@askfacts/core';
import { readJsonLines } from '@askfacts/io';
import { tokenize, tokenRangeOf } from '@askfacts/text';
import type { Benchmark } from './benchmark.js';
import { timed } from './roth/cpu-time.js';
import { runPeer } from './roth/run-peer.js';
import { workFile } from './run-program.js';

const TOLERANCE = 0.01;
/** Father, mother, spouse, child and sibling. */
const FAMILY = ['P22', 'P25', 'P26', 'P40', 'P3373'];

type Row = { relation: string; text: string } & Record<'head' | 'tail', { start: number; end: number }>;

/** Against LIBLINEAR, through scikit-learn: FewRel's family relations against its others, with this package's features. */
export const run: Benchmark = async ({ data, python, limit = 26_000 }) => {
  const all = (await collect(readJsonLines(join(data, 'fewrel/instances.jsonl.gz')))).map(({ value }) => value as Row);
  const rows = all.filter((_, at) => at % Math.ceil(all.length / Math.min(limit, all.length)) === 0);
  const featurize = createFeaturizer();
  const vectors = rows.map(({ text, head, tail }) => {
    const tokens = tokenize(text);
    const [subject, object] = [head, tail].map((span) => tokenRangeOf(tokens, span)) as [TokenRange, TokenRange];
    return pairVector([{ tokens: tokens.map((token) => token.text), subject, object }], featurize);
  });
  const signs = Int8Array.from(rows, ({ relation }) => (FAMILY.includes(relation) ? 1 : -1));
  let entries = 0;
  const starts = Int32Array.from([0, ...vectors.map(({ indices }) => (entries += indices.length))]);
  writeFileSync(workFile('labels'), signs);
  writeFileSync(workFile('starts'), starts);
  for (const part of ['indices', 'values'] as const) {
    writeFileSync(workFile(part), Buffer.concat(vectors.map((vector) => Buffer.from(vector[part].buffer))));
  }
  console.log(`${rows.length} examples, ${entries} feature values, tolerance ${TOLERANCE}`);

  const problem = { vectors, labels: Array.from(signs, (sign) => sign > 0), dimensions: DIMENSIONS };
  for (const cost of [0.5, 2]) trainLinear(problem, { cost }); // Compiles it, off the clock.
  for (const cost of [0.05, 1, 20]) {
    const [{ weights, bias }, seconds] = await timed(() => trainLinear(problem, { cost, tolerance: TOLERANCE }));
    const loss = vectors.reduce(
      (sum, vector, at) => sum + Math.max(0, 1 - signs[at]! * (dot(weights, vector) + bias)),
      0,
    );
    const objective = Array.from(weights).reduce((sum, weight) => sum + weight ** 2, bias ** 2) / 2 + cost * loss;
    const peer = await runPeer<{ objective: number }>(
      python,
      'svm',
      dirname(workFile('labels')),
      DIMENSIONS,
      cost,
      TOLERANCE,
    );
    console.log(
      `cost ${cost}: objective ${objective.toFixed(2)} against ${peer.objective.toFixed(2)}; ` +
        `${seconds.toFixed(2)} against ${peer.seconds.toFixed(2)} CPU s (${(seconds / peer.seconds).toFixed(2)} times)`,
    );
  }
};
