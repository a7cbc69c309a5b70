import { groupBy, type Reader } from '@askfacts/core';
import { CATALOGUE, verificationTasks, verifyTemplates } from '@askfacts/querify';
import { createReader } from '@askfacts/reader';
import type { Benchmark, BenchmarkOptions } from './benchmark.js';
import { knownExamples } from './questions/known-examples.js';

const LEAST_EXAMPLES = 10;

export async function checkCatalogue(reader: Reader, { data, limit }: BenchmarkOptions): Promise<void> {
  const known = await knownExamples(data, LEAST_EXAMPLES);
  const checked = CATALOGUE.filter(({ wikidata }) => known.has(wikidata)).slice(0, limit);
  const { tasks } = verificationTasks(
    checked.flatMap(({ name, wikidata }) => known.get(wikidata)!.examples.map((row) => ({ ...row, relation: name }))),
    new Map(checked.map(({ name, questions }) => [name, questions])),
    { minExamples: LEAST_EXAMPLES },
  );
  const verdicts = await verifyTemplates(tasks, reader);
  const failed = verdicts.filter(({ passed }) => !passed);
  const right = verdicts.reduce((sum, verdict) => sum + verdict.right, 0);
  const sources = [...groupBy(checked, ({ wikidata }) => known.get(wikidata)!.source)];
  const unchecked = CATALOGUE.filter(({ wikidata }) => !known.has(wikidata)).map(({ name }) => name);
  console.log(
    `${CATALOGUE.length} relations. Checked: ${sources.map(([name, own]) => `${own.length} on ${name}`).join(', ')}.`,
  );
  console.log(
    `${verdicts.length - failed.length} of ${verdicts.length} questions pass; ${right} of ${tasks.length} answers are right.`,
  );
  console.log(`No data: ${unchecked.join(', ')}.\nQuestions that fail:`);
  console.table(failed, ['relation', 'template', 'right', 'tokenF1']);
}

/** Puts each question of the catalogue through the paper's verification, wherever the data has ten examples. */
export const run: Benchmark = async (options) => {
  const reader = await createReader();
  await checkCatalogue(reader, options);
  await reader.close();
};
