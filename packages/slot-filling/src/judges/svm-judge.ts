import type { RelationScorer } from '@askfacts/core';
import type { Judge, Judgement } from './judge.js';

/** Accepts what a classifier, such as one from `@askfacts/brown-svm`, scores above 0.5 (Roth et al., section 2.5). */
export function svmJudge(scorer: RelationScorer): Judge {
  return {
    usesPmi: scorer.usesPmi,
    judge: async (candidates) =>
      candidates.flatMap((candidate) => {
        const scores = scorer.score(
          candidate,
          candidate.slots.map(({ name }) => name),
        );
        return candidate.slots
          .map((slot, at): Judgement => ({ candidate, slot, score: scores[at]!, source: { method: 'svm' } }))
          .filter(({ score }) => score > 0.5);
      }),
  };
}
