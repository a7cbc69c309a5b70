import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collect, type Answer } from '@askfacts/core';
import { scoreZsre } from '@askfacts/evaluate';
import { formatExample, readExamples } from '@askfacts/formats';
import type { BenchmarkOptions } from './benchmark.js';
import { lastLine, runAskfacts, workFile } from './run-program.js';

/** Runs `askfacts read` on zsRE's test rows and prints the score of its first answers. */
export async function readZsre(
  { data, limit }: BenchmarkOptions,
  precision: string,
): Promise<{ rows: string; rate: number }> {
  const all = await collect(readExamples(join(data, 'zsre/test.0.rebuilt.tsv.gz')));
  const examples = all.filter((_, at) => at % Math.ceil(all.length / (limit ?? all.length)) === 0);
  const rows = workFile(`zsre.${precision}.tsv`);
  writeFileSync(rows, examples.map(formatExample).join(''));
  const { stdout, stderr } = await runAskfacts('read', rows, '--precision', precision);
  writeFileSync(workFile(`zsre.${precision}.jsonl`), stdout);

  const results = stdout
    .trimEnd()
    .split('\n')
    .map((line) => (JSON.parse(line) as { answers: Answer[] }).answers);
  const score = scoreZsre(
    examples.map(({ answers }, at) => ({ gold: answers, predicted: results[at]!.slice(0, 1).map(({ text }) => text) })),
  );
  const percent = (share: number): string => (100 * share).toFixed(1);
  console.log(
    `${precision}: P ${percent(score.precision)}  R ${percent(score.recall)}  F1 ${percent(score.f1)}; ${lastLine(stderr)}`,
  );
  return { rows, rate: Number(/([\d.]+) questions\/s/.exec(lastLine(stderr))![1]) };
}
