import { join } from 'node:path';
import {
  collect,
  groupBy,
  queryOf,
  seededRandom,
  shuffled,
  type Answer,
  type Reader,
  type ReadingExample,
} from '@askfacts/core';
import { evaluateAnswers, reportTables } from '@askfacts/evaluate';
import { readExamples } from '@askfacts/formats';
import { suggestTemplates } from '@askfacts/querify';
import { createReader } from '@askfacts/reader';
import type { Benchmark } from './benchmark.js';
import { isExtractive } from './questions/known-examples.js';

const RELATIONS = 12;
const EXAMPLES = 10;
const SCORED_ROWS = 100;

/** The rows of each of zsRE's training relations, in a fixed random order. */
export async function trainingRelations(data: string): Promise<ReadingExample[][]> {
  const rows = await collect(readExamples(join(data, 'zsre/train.0.sample.tsv.gz')));
  const random = seededRandom(0);
  return shuffled(groupBy(rows, ({ relation }) => relation).values(), random).map((own) => shuffled(own, random));
}

export async function compareWithPaper(reader: Reader, relations: ReadingExample[][], rowCount: number): Promise<void> {
  const scored: ReadingExample[] = [];
  const suggested = new Map<string, string>();
  for (const rows of relations) {
    const name = rows[0]!.relation;
    const examples = rows
      .filter(isExtractive)
      .slice(0, EXAMPLES)
      .map(({ entity, sentence, answers }) => ({ entity, sentence, answers }));
    const { questions } = await suggestTemplates({ name, examples }, reader, { catalogue: false });
    suggested.set(name, questions[0]!.template);
    const others = rows.filter(
      (row) => !examples.some(({ entity, sentence }) => row.entity === entity || row.sentence === sentence),
    );
    for (const half of groupBy(others, ({ answers }) => answers.length > 0).values())
      scored.push(...half.slice(0, rowCount / 2));
  }
  const read = (templateOf: (row: ReadingExample) => string): Promise<Answer[][]> =>
    reader.read(scored.map((row) => queryOf({ ...row, template: templateOf(row) })));
  const ours = await read(({ relation }) => suggested.get(relation)!);
  const papers = await read(({ template }) => template);
  const report = evaluateAnswers(scored, ours, { baseline: papers, breakdown: false });
  const paperScores = evaluateAnswers(scored, papers, { breakdown: false }).relations;
  console.table(
    report.relations.map(({ relation, f1 }, index) => ({
      relation,
      suggested: suggested.get(relation),
      F1: (100 * f1).toFixed(1),
      "paper's templates": (100 * paperScores[index]!.f1).toFixed(1),
    })),
  );
  console.log(`${scored.length} rows. Precision, recall and F1; the baseline is each row's own template.`);
  for (const row of reportTables(report)[0]!.rows)
    console.log(row.map((cell, at) => cell.padEnd(at ? 16 : 32)).join(''));
}

/** The first question suggested from a name and ten examples, against the paper's templates, on other entities' rows. */
export const run: Benchmark = async ({ data, limit = SCORED_ROWS }) => {
  const reader = await createReader();
  await compareWithPaper(reader, (await trainingRelations(data)).slice(0, RELATIONS), limit);
  await reader.close();
};
