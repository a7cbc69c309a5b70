// Fits the default reader's no-answer bias and temperature on zsRE's training rows, and prints them for known-models.ts.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { answerOverlap, collect, logit, queryOf, seededRandom, shuffled } from '@askfacts/core';
import { scoreZsre } from '@askfacts/evaluate';
import { readExamples } from '@askfacts/formats';
import { createReader } from '@askfacts/reader';
import { fitLogistic } from './fit-logistic.js';

const ROWS = 1500;

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) throw new Error('Give --data DIR.');

const examples = shuffled(await collect(readExamples(join(data, 'zsre/train.0.sample.tsv.gz'))), seededRandom(1)).slice(
  0,
  ROWS,
);
const reader = await createReader({ calibration: { noAnswerBias: 0, temperature: 1 } });
const answers = await reader.read(examples.map(queryOf), { minConfidence: 0 });
await reader.close();

const rows = examples.map(({ answers: gold }, at) => ({
  gold,
  text: answers[at]![0]!.text,
  margin: logit(answers[at]![0]!.confidence),
}));
const [intercept, slope] = fitLogistic(
  rows.map(({ gold, text, margin }) => ({ features: [1, margin], right: answerOverlap(text, gold) > 0, weight: 1 })),
) as [number, number];
const noAnswerBias = -intercept / slope;
console.log({ noAnswerBias, temperature: 1 / slope });

for (const bias of [0, noAnswerBias - 2, noAnswerBias, noAnswerBias + 2]) {
  const { f1 } = scoreZsre(rows.map(({ gold, text, margin }) => ({ gold, predicted: margin >= bias ? [text] : [] })));
  console.log(`bias ${bias.toFixed(1)}: F1 ${(100 * f1).toFixed(1)}`);
}
