import { groupBy, type Reader, type ReadingExample } from '@askfacts/core';
import { CATALOGUE, catalogueEntry, verificationTasks, verifyTemplates, type Verdict } from '@askfacts/querify';
import { createReader } from '@askfacts/reader';
import type { Benchmark, BenchmarkOptions } from './benchmark.js';
import { knownExamples } from './questions/known-examples.js';

const LEAST_EXAMPLES = 10;

function summary(verdicts: readonly Verdict[]): string {
  const mean = (valueOf: (verdict: Verdict) => number): string =>
    (verdicts.reduce((sum, verdict) => sum + valueOf(verdict), 0) / verdicts.length).toFixed(2);
  const passed = verdicts.filter((verdict) => verdict.passed).length;
  return `${passed} of ${verdicts.length} pass; on average ${mean(({ right }) => right)} of 10 right, token F1 ${mean(({ tokenF1 }) => tokenF1)}`;
}

export async function checkCatalogue(reader: Reader, { data, limit }: BenchmarkOptions): Promise<void> {
  const known = await knownExamples(data, LEAST_EXAMPLES);
  const checked = CATALOGUE.filter(({ wikidata }) => known.has(wikidata)).slice(0, limit);
  const sources = groupBy(checked, ({ wikidata }) => known.get(wikidata)!.source);
  const unchecked = CATALOGUE.filter(({ wikidata }) => !known.has(wikidata)).map(({ name }) => name);
  console.log(`${CATALOGUE.length} relations. No data: ${unchecked.join(', ')}.`);

  const { tasks } = verificationTasks(
    checked.flatMap(({ name, wikidata }) => known.get(wikidata)!.examples.map((row) => ({ ...row, relation: name }))),
    new Map(checked.map(({ name, questions }) => [name, questions.slice(0, 1)])),
    { minExamples: LEAST_EXAMPLES },
  );
  const sameRows = tasks.flatMap((task) =>
    catalogueEntry(task.relation)!.questions.map((template) => ({ ...task, template })),
  );
  const verdicts = await verifyTemplates(sameRows, reader);
  console.table(
    verdicts.filter(({ passed }) => !passed),
    ['relation', 'template', 'right', 'tokenF1'],
  );
  console.log(`All: ${summary(verdicts)}`);
  for (const [source, entries] of sources) {
    console.log(
      `${source}: ${summary(verdicts.filter(({ relation }) => entries.some(({ name }) => name === relation)))}`,
    );
  }

  // People verified the paper's templates, so their result here shows how much is down to the reader and the labels.
  const papers = (sources.get('zsRE') ?? []).flatMap(({ name, wikidata }) => {
    const own = tasks.filter(({ relation }) => relation === name);
    const rows = known.get(wikidata)!.examples as ReadingExample[];
    return own.map((task) => ({ ...task, template: rows[0]!.template }));
  });
  console.log(
    `zsRE, one of the paper's templates for each relation: ${summary(await verifyTemplates(papers, reader))}`,
  );
}

/** Puts each question of the catalogue through the paper's verification, wherever the data has ten examples. */
export const run: Benchmark = async (options) => {
  const reader = await createReader();
  await checkCatalogue(reader, options);
  await reader.close();
};
