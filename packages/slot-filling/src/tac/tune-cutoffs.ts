import { groupBy } from '@askfacts/core';
import type { TacScore } from './score-responses.js';

/**
 * The number of answers per slot that would have given a scored run its best F1. An answer helps F1 if it is right
 * more often than half of F1, so each round picks the cut-offs by that price and then updates the price.
 */
export function tuneCutoffs({ trace, answers }: TacScore): Record<string, number> {
  const slots = [
    ...groupBy(
      trace.filter(({ filler }) => filler),
      ({ slot }) => slot,
    ),
  ].map(([slot, verdicts]) => {
    const lists = [...groupBy(verdicts, ({ query }) => query).values()];
    const longest = lists.reduce((most, { length }) => Math.max(most, length), 0);
    const choices = Array.from({ length: longest }, (_, at) => {
      const kept = lists.flatMap((list) => list.slice(0, at + 1));
      return { slot, cutoff: at + 1, given: kept.length, correct: kept.filter(({ letter }) => letter === 'C').length };
    });
    return choices;
  });
  for (let f1 = 0; ;) {
    const worth = ({ correct, given }: { correct: number; given: number }): number => 2 * correct - f1 * given;
    const chosen = slots.map((choices) => choices.reduce((best, next) => (worth(next) > worth(best) ? next : best)));
    const total = (field: 'given' | 'correct'): number => chosen.reduce((sum, choice) => sum + choice[field], 0);
    const reached = (2 * total('correct')) / (total('given') + answers || 1);
    if (reached <= f1) return Object.fromEntries(chosen.map(({ slot, cutoff }) => [slot, cutoff]));
    f1 = reached;
  }
}
