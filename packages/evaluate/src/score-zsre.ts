import { matchesAnswers } from '@askfacts/core';
import { scoreOf, sumCounts, type Counts, type Score } from './counts.js';

/** The answers to one question. An empty list says that the text does not answer it. */
export interface AnswerPair {
  readonly gold: readonly string[];
  readonly predicted: readonly string[];
}

export function countZsre({ gold, predicted }: AnswerPair): Counts {
  return {
    right: Number(matchesAnswers(predicted, gold)),
    predicted: Number(predicted.length > 0),
    gold: Number(gold.length > 0),
  };
}

/** Levy et al., section 6: precision over the rows given an answer, recall over the rows that have one. */
export function scoreZsre(rows: Iterable<AnswerPair>): Score {
  return scoreOf(sumCounts(Array.from(rows, countZsre)));
}
