import type { MatchOptions } from './retrieval/mentions-of-query.js';

/** How each of the paper's three models is trained. */
export const RECIPES = {
  cooc: { pmi: true, maxPairs: 3200, learner: 'svm' },
  nocooc: { pmi: false, maxPairs: 10_000, learner: 'svm' },
  linreg: { pmi: false, maxPairs: 10_000, learner: 'regression' },
} as const;

export type RecipeName = keyof typeof RECIPES;

export interface Run extends MatchOptions {
  /** The judges are these models and, perhaps, the patterns. */
  readonly models: readonly RecipeName[];
  readonly patterns: boolean;
  readonly cutoffs: boolean;
}

/** The runs of Roth et al., section 4. Their fifth, LastYear, is `mergeResponses` of `cooc` and another system's. */
export const RUNS = {
  cooc: { models: ['cooc'], patterns: true, cutoffs: true, coreference: false },
  nocooc: { models: ['nocooc'], patterns: true, cutoffs: true, coreference: false },
  nocutoff: { models: ['cooc', 'nocooc'], patterns: true, cutoffs: false, coreference: false, lastNames: true },
  linreg: { models: ['linreg'], patterns: false, cutoffs: false, coreference: false },
} as const satisfies Record<string, Run>;

export type RunName = keyof typeof RUNS;
