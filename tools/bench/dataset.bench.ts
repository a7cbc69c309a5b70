import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { collect, type ReadingExample, seededRandom, shuffled } from '@askfacts/core';
import { findLeaks } from '@askfacts/evaluate';
import { readExamples } from '@askfacts/formats';
import { NEGATIVE_KINDS, sampleNegatives } from '@askfacts/negatives';
import type { Benchmark } from './benchmark.js';
import { csvRows, FACTS_HEADER, inScratchFolder, runDataset, writeSchema } from './dataset/command.js';
import { articleFiles, fewRelFacts } from './dataset/inputs.js';

const SEED = 1;
const SYMMETRIC = ['spouse', 'sibling', 'said to be the same as'];

async function chain(name: string, out: string, args: readonly string[]): Promise<ReadingExample[]> {
  console.log(`\n${name}`);
  const { seconds, megabytes } = runDataset([...args, '--out', out, '--questions-per-example', '1']);
  const read = (part: string): Promise<ReadingExample[]> => collect(readExamples(join(out, `${part}.tsv`)));
  const parts = { train: await read('train'), dev: await read('dev'), test: await read('test') };
  console.log(
    `${seconds.toFixed(1)} s of CPU, at most ${megabytes.toFixed(0)} MB, ${findLeaks(parts, 'entity').length} leaks`,
  );
  return Object.values(parts).flat();
}

function printSample(heading: string, examples: readonly Omit<ReadingExample, 'template'>[], size: number): void {
  console.log(`\n${heading}: ${Math.min(size, examples.length)} of ${examples.length}`);
  for (const [at, { relation, entity, answers, sentence }] of shuffled(examples, seededRandom(SEED))
    .slice(0, size)
    .entries()) {
    console.log(`${at + 1}. ${relation}(${entity}) = ${answers.join(' | ') || 'none'}: ${sentence}`);
  }
}

/** The whole chain on real dumps and on FewRel's facts, and random samples of its output, to be read and judged. */
export const run: Benchmark = ({ data, limit = 50 }) =>
  inScratchFolder(async (folder) => {
    const out = join(folder, 'out');
    const documents = ['--documents', join(data, 'wikipedia', 'enwiki-shortened.xml.bz2'), ...articleFiles(data)];
    const dumps = ['dump-truncated', 'sample-dump-20150815'].map((name) => join(data, 'wikidata', `${name}.json.gz`));
    printSample('Examples', await chain('Wikidata dumps', out, ['--facts', ...dumps, ...documents]), limit);

    const facts = await fewRelFacts(data);
    const [table, schema] = [join(folder, 'facts.csv'), join(folder, 'schema.json')];
    await writeFile(table, FACTS_HEADER + csvRows(facts));
    await writeSchema(
      schema,
      facts.map(({ relation }) => relation),
    );
    const rows = await chain("FewRel's facts", out, ['--facts', table, '--schema', schema, ...documents]);
    const positives = rows.filter(({ answers }) => answers.length > 0);
    printSample('Aligned', positives, limit);
    printSample(
      'Negatives',
      rows.filter(({ answers }) => answers.length === 0),
      limit,
    );
    for (const kind of NEGATIVE_KINDS.slice(1)) {
      printSample(kind, await sampleNegatives(positives, { facts, kinds: [kind], symmetric: SYMMETRIC }), limit / 2);
    }
  });
