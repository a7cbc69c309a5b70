// Fits the weights that turn a candidate's signals into a confidence, and writes them to the extract package.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { inBatches, seededRandom, shuffled, sigmoid } from '@askfacts/core';
import { createReader } from '@askfacts/reader';
import { LEAST_BACK_ANSWER } from '../../packages/extract/src/find-candidates.js';
import { docredTexts } from './docred-texts.js';
import { everydayTexts } from './everyday-texts.js';
import { fitLogistic } from './fit-logistic.js';
import { judgedCandidates, type JudgedCandidate } from './judged-candidates.js';
import { knowledgenetTexts } from './knowledgenet-texts.js';
import { rememberingReader } from './remembering-reader.js';

const WEIGHTS_FILE = join(import.meta.dirname, '../../packages/extract/src/signal-weights.ts');
const THRESHOLDS = [0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.7, 0.9];

const { data, cache, passages } = parseArgs({
  options: { data: { type: 'string' }, cache: { type: 'string' }, passages: { type: 'string', default: '1500' } },
}).values;
if (!data) throw new Error('Give --data DIR, and optionally --cache FILE to keep the answers for the next fit.');

const model = await createReader();
const reader = cache ? await rememberingReader(model, cache, LEAST_BACK_ANSWER) : model;
const sources = [
  // Few, and the only evidence on lower-case terms.
  { name: 'everyday', weight: 3, texts: everydayTexts() },
  {
    name: 'KnowledgeNet',
    weight: 1,
    texts: shuffled(await knowledgenetTexts(data), seededRandom(1)).slice(0, Number(passages)),
  },
  { name: 'Re-DocRED', weight: 1, texts: await docredTexts(data) },
].map((source) => ({ ...source, found: [] as JudgedCandidate[][] }));

for (const { texts, found } of sources) {
  for await (const batch of inBatches(texts, 6000, ({ text }) => text.length)) {
    found.push(...(await Promise.all(batch.map((text) => judgedCandidates(text, reader)))));
  }
}
await reader.close();

const weights = fitLogistic(
  sources.flatMap(({ found, weight }) =>
    found
      .flat()
      .map(({ signals, verdicts }) => ({ features: Object.values(signals), right: verdicts[0]!.right, weight })),
  ),
  2,
);
const confidenceOf = ({ signals }: JudgedCandidate): number =>
  sigmoid(Object.values(signals).reduce((sum, value, at) => sum + value * weights[at]!, 0));

for (const { name, texts, found } of sources) {
  const gold = texts.reduce((sum, { goldCount }) => sum + goldCount, 0);
  const scores = THRESHOLDS.map((threshold) => {
    const given = found.flatMap((candidates) => {
      const verdicts = candidates
        .filter((candidate) => confidenceOf(candidate) >= threshold)
        .flatMap(({ verdicts }) => verdicts);
      return [...new Map(verdicts.map(({ key, right }) => [key, right])).values()];
    });
    const hits = given.filter(Boolean).length;
    return `${threshold}: ${[hits / given.length, hits / gold, (2 * hits) / (given.length + gold)].map((share) => (100 * share).toFixed(0)).join('/')}`;
  });
  console.log(`${name}, P/R/F1 by threshold\n  ${scores.join('  ')}`);
}

const entries = Object.keys(sources[0]!.found.flat()[0]!.signals).map(
  (name, at) => `  ${name}: ${Number(weights[at]!.toFixed(3))},\n`,
);
writeFileSync(
  WEIGHTS_FILE,
  `import type { Signals } from './signals.js';

/** Log-odds for each unit of a signal. Written by tools/calibration/calibrate-extractor.ts. */
export const SIGNAL_WEIGHTS: Signals = {\n${entries.join('')}};\n`,
);
