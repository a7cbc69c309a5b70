import { align, type AlignOptions } from '@askfacts/align';
import type { Document, Triple } from '@askfacts/core';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import type { Benchmark } from './benchmark.js';
import { denseDocument, factsFor, firstArticles } from './dataset/inputs.js';

const ROUNDS = 3;

async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** Alignment, loading of the facts included, against wink-nlp's sentence splitting of the same text. */
export const run: Benchmark = async ({ data, limit = 3000 }) => {
  const nlp = winkNLP(model, ['sbd']);
  const articles = await firstArticles(data, limit * 1000);
  const dense = Array.from({ length: limit }, (_, number) => denseDocument(number));
  const cases: [string, Document[], Triple[], AlignOptions][] = [
    ['Wikipedia, own document', articles, factsFor(articles), {}],
    ['Wikipedia, any document', articles, factsFor(articles), { documents: 'any', sentences: 'all' }],
    ['a fact in every sentence', dense.map(({ document }) => document), dense.flatMap(({ facts }) => facts), {}],
  ];
  for (const [name, documents, facts, options] of cases) {
    const times = { wink: [] as number[], align: [] as number[] };
    let examples = 0;
    for (let round = 0; round < ROUNDS; round++) {
      times.wink.push(await cpuSeconds(() => documents.forEach(({ text }) => nlp.readDoc(text).sentences().length())));
      times.align.push(
        await cpuSeconds(async () => (examples = (await align(facts, documents, options)).examples.length)),
      );
    }
    const [wink, ours] = [median(times.wink), median(times.align)];
    console.log(
      `${name}: ${facts.length} facts, ${examples} examples; wink ${wink.toFixed(2)} s, align ${ours.toFixed(2)} s: ${(wink / ours).toFixed(2)} times wink's speed`,
    );
  }
};
