import { type Fact, groupBy } from '@askfacts/core';

export type Result = [facts: Fact[], seconds: number];

/** Of facts that say the same in the same sentence, the surest. */
export function merged(...results: Result[]): Result {
  const alike = groupBy(
    results.flatMap(([facts]) => facts),
    ({ document, evidence, relation, subject, object }) =>
      JSON.stringify([document, evidence.start, relation, subject.value, object.value]),
  );
  const facts = [...alike.values()].map((group) =>
    group.reduce((best, fact) => (fact.confidence > best.confidence ? fact : best)),
  );
  return [facts, results.reduce((sum, [, seconds]) => sum + seconds, 0)];
}
