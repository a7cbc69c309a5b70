import {
  answerOverlap,
  AskfactsError,
  type GivenAnswer,
  groupBy,
  queryOf,
  type Reader,
  type ReadingExample,
  type ReadOptions,
  type SlotExample,
} from '@askfacts/core';
import { shownExamples } from './collection.js';
import { exampleKey, examplePools, type PoolOptions, type SkippedRelation } from './example-pools.js';

export const CHECKS_PER_TEMPLATE = 10;
const LEAST_SHARE_RIGHT = 0.6;
const LEAST_TOKEN_F1 = 0.75;

/** A template put to one example, and what a person or a reader answered, best first. */
export interface Check extends ReadingExample {
  readonly given: readonly string[];
}

export interface Verdict {
  readonly relation: string;
  readonly template: string;
  readonly right: number;
  readonly asked: number;
  /** The mean overlap in words of the given answer and the known one. */
  readonly tokenF1: number;
  /** At least 6 in 10 right, and a token F1 of at least 0.75. */
  readonly passed: boolean;
}

/** 1 for a right answer. Known facts are incomplete, so answers after the known ones do no harm. */
export function checkOverlap({ given, answers }: Pick<Check, 'given' | 'answers'>): number {
  return Math.max(0, ...answers.map((_, index) => answerOverlap(given.slice(0, index + 1), answers)));
}

/** The paper's two filters, applied to each template's checks. Within a relation, the best template comes first. */
export function judgeTemplates(checks: Iterable<Check>): Verdict[] {
  return [...groupBy(checks, ({ relation }) => relation)].flatMap(([relation, own]) =>
    [...groupBy(own, ({ template }) => template)]
      .map(([template, group]): Verdict => {
        const overlaps = group.map(checkOverlap);
        const asked = overlaps.length;
        const right = overlaps.filter((overlap) => overlap === 1).length;
        // Rounded, or a sum of thirds could fall a hair short of the limit that it equals.
        const tokenF1 = Number((overlaps.reduce((sum, overlap) => sum + overlap) / asked).toFixed(6));
        const passed = right / asked >= LEAST_SHARE_RIGHT && tokenF1 >= LEAST_TOKEN_F1;
        return { relation, template, right, asked, tokenF1, passed };
      })
      .sort((a, b) => Number(b.passed) - Number(a.passed) || b.tokenF1 - a.tokenF1),
  );
}

/**
 * The verification phase of Levy et al., section 4: ten examples for each template. As far as there are enough, they
 * are none that collection showed under the same seed, and differ from template to template.
 */
export function verificationTasks(
  examples: Iterable<SlotExample>,
  templates: ReadonlyMap<string, readonly string[]>,
  options: PoolOptions = {},
): { tasks: ReadingExample[]; skipped: SkippedRelation[] } {
  const { pools, skipped: sparse } = examplePools(examples, options);
  const tasks: ReadingExample[] = [];
  const skipped: SkippedRelation[] = [];
  for (const [relation, own] of templates) {
    const pool = pools.get(relation);
    if (!pool) {
      skipped.push(sparse.find((other) => other.relation === relation) ?? { relation, reason: 'it has no examples' });
      continue;
    }
    const shown = shownExamples(pool);
    const unseen = pool.filter((example) => !shown.has(example));
    const usable = unseen.length >= CHECKS_PER_TEMPLATE ? unseen : [...unseen, ...shown.keys()];
    for (const [index, template] of own.entries()) {
      for (let check = 0; check < Math.min(CHECKS_PER_TEMPLATE, usable.length); check++) {
        tasks.push({ ...usable[(index * CHECKS_PER_TEMPLATE + check) % usable.length]!, template });
      }
    }
  }
  return { tasks, skipped };
}

/** Judges people's answers to verification tasks against the examples from which the tasks were made. */
export function judgeGivenAnswers(answers: Iterable<GivenAnswer>, examples: Iterable<SlotExample>): Verdict[] {
  const known = new Map<string, SlotExample>();
  for (const example of examples) if (example.answers.length > 0) known.set(exampleKey(example), example);
  const checks = Array.from(answers, (answer) => {
    const example = known.get(exampleKey(answer));
    if (example) return { ...answer, ...example, template: answer.template };
    const message =
      'this row is none of the examples. Give those from which the tasks were made, and edit only "answer".';
    throw new AskfactsError('INVALID_INPUT', message, answer);
  });
  return judgeTemplates(checks);
}

/** Has a reader answer verification tasks in people's stead. */
export async function verifyTemplates(
  tasks: readonly ReadingExample[],
  reader: Reader,
  options: ReadOptions = {},
): Promise<Verdict[]> {
  const answers = await reader.read(tasks.map(queryOf), options);
  return judgeTemplates(tasks.map((task, index) => ({ ...task, given: answers[index]!.map(({ text }) => text) })));
}
