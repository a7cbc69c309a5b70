export { matchesAnswers } from '@askfacts/core';
export type { Counts, Score } from './counts.js';
export { scoreZsre, type AnswerPair } from './score-zsre.js';
