import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScorer, parsePaths, trainRelations } from '@askfacts/brown-svm';
import { collect, type Document } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { readFacts, readSchema } from '@askfacts/formats';
import {
  distantExamples,
  type Judge,
  judgeSentences,
  patternJudge,
  svmJudge,
  tagDocuments,
} from '@askfacts/slot-filling';
import type { Benchmark } from './benchmark.js';
import { articles } from './roth/articles.js';
import { clusterArticles } from './roth/cluster-articles.js';
import { timed } from './roth/cpu-time.js';
import { developmentPairs } from './roth/development-pairs.js';
import { knowledgeNetSlots, seedFacts } from './roth/knowledgenet-slots.js';
import { merged, type Result } from './roth/merge-results.js';
import { rereadable } from './roth/rereadable.js';
import { openJudge } from './run-judge.js';
import { judgeFile, lastLine, workFile } from './run-program.js';

const ARTICLES = 20_000;

/** Set READER_FACTS to the facts of `npm run bench -- knowledgenet`, and READER_SECONDS to its CPU time, to reuse that run. */
async function readerResult(documents: readonly Document[]): Promise<Result> {
  const { READER_FACTS, READER_SECONDS } = process.env;
  if (READER_FACTS) return [await collect(readFacts(READER_FACTS)), Number(READER_SECONDS)];
  const extractor = await createExtractor(await readSchema(judgeFile('knowledgenet.schema.yaml')));
  return timed(() => collect(extractor.stream(documents))).finally(extractor.close);
}

/** The judges of Roth et al. beside the reader, on KnowledgeNet dev. `--limit` caps the articles trained on. */
export const run: Benchmark = async (options) => {
  const { data, python, limit = ARTICLES } = options;
  const { documents, score } = await openJudge('knowledgenet', join(data, 'knowledgenet/dev.jsonl.gz'), python);
  const words = documents.reduce((sum, { text }) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
  const report = async (name: string, [facts, seconds]: Result): Promise<void> => {
    const verdict = lastLine(await score(facts, `baselines.${name.replace(/\W+/g, '-')}`));
    console.log(`${name.padEnd(26)}${verdict.replace(/^all\s+/, '')}  ${(words / seconds).toFixed(0)} words per CPU s`);
  };

  const slots = await knowledgeNetSlots();
  const paths = workFile('paths.1000');
  const clusters = existsSync(paths)
    ? parsePaths(readFileSync(paths, 'utf8'))
    : await clusterArticles({ data, python }, 1000, 2);
  const sentences = await rereadable(tagDocuments(articles(data, limit), { wordLists: false }), slots);
  const examples = await distantExamples(sentences, { slots, facts: await seedFacts(data) });
  const development = await developmentPairs(data, slots);
  console.log(
    `${examples.length} pairs, ${examples.filter(({ labels }) => Object.values(labels).includes(true)).length} of them related`,
  );

  const judged = async (name: string, judge: Judge): Promise<Result> => {
    const result = await timed(() =>
      collect(judgeSentences(tagDocuments(documents, { wordLists: false }), slots, judge)),
    );
    await report(name, result);
    return result;
  };
  const patterns = await judged('patterns', patternJudge());
  await judged('SVM, no clusters', svmJudge(createScorer(await trainRelations(examples, { development }))));
  const svm = await judged(
    'SVM, clusters',
    svmJudge(createScorer(await trainRelations(examples, { development, clusters }))),
  );
  await report('patterns + SVM', merged(patterns, svm));
  const reader = await readerResult(documents);
  await report('reader', reader);
  await report('reader + patterns', merged(patterns, reader));
  await report('reader + patterns + SVM', merged(patterns, svm, reader));
};
