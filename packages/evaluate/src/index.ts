export { matchesAnswers } from '@askfacts/core';
export type { Counts, Score } from './counts.js';
export { scoreZsre, type AnswerPair } from './score-zsre.js';
export { findLeaks, type Leak } from './find-leaks.js';
export { PAPER_SAMPLE_SIZES, splitExamples, type Split, type SplitOptions } from './split-examples.js';
export { PARTS, SPLIT_KINDS, type Part, type PerPart, type SplitKind, type Splittable } from './split-parts.js';
