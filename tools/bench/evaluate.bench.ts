import { join } from 'node:path';
import { collect, type Argument, type Fact, type ReadingExample } from '@askfacts/core';
import { evaluateAnswers, evaluateFacts, splitExamples } from '@askfacts/evaluate';
import { readExamples } from '@askfacts/formats';
import type { Benchmark } from './benchmark.js';

const SMALL = 20_000;

/** The rows over and over, each copy with entities and sentences of its own. */
function copies(rows: readonly ReadingExample[], count: number): ReadingExample[] {
  return Array.from({ length: count }, (_, index) => {
    const row = rows[index % rows.length]!;
    const copy = Math.floor(index / rows.length);
    return { ...row, entity: `${row.entity} ${copy}`, sentence: `${row.sentence} ${copy}` };
  });
}

function cpuSeconds(job: () => unknown): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function timeJobs(rows: readonly ReadingExample[]): Record<string, number> {
  const argument = (text: string): Argument => ({ text, start: 0, end: text.length, value: text, type: 'other' });
  const gold = rows.map(({ entity, relation, answers }) => ({
    subject: entity,
    relation,
    object: answers[0] ?? 'none',
  }));
  const facts = rows.map(({ entity, relation, answers, sentence }, index): Fact => ({
    id: String(index),
    document: 'all',
    relation,
    confidence: ((index * 7919) % 10_000) / 10_000,
    source: { method: 'reader' },
    subject: argument(entity),
    object: argument(answers[0] ?? sentence.slice(0, 12)),
    evidence: argument(sentence),
  }));
  const answers = facts.map(({ object, confidence }) => [{ ...object, confidence }]);
  return {
    evaluateAnswers: cpuSeconds(() => evaluateAnswers(rows, answers, { breakdown: false })),
    evaluateFacts: cpuSeconds(() => evaluateFacts(gold, facts)),
    splitExamples: cpuSeconds(() => splitExamples(rows)),
  };
}

/** Processor time of scoring a run that is half wrong, and of splitting, at two sizes. */
export const run: Benchmark = async ({ data, limit = SMALL }) => {
  const rows = await collect(readExamples(join(data, 'zsre/train.0.sample.tsv.gz')));
  const [small, large] = [timeJobs(copies(rows, limit)), timeJobs(copies(rows, 10 * limit))];
  for (const [job, seconds] of Object.entries(small)) {
    console.log(`${job}: ${seconds.toFixed(2)} s for ${limit} rows, ${large[job]!.toFixed(2)} s for ${10 * limit}`);
  }
};
