import type { Fact } from '@askfacts/core';
import type { Candidate } from '../candidates/candidates.js';
import type { Slot } from '../slots/slot.js';

export interface Judgement {
  readonly candidate: Candidate;
  readonly slot: Slot;
  /** From 0 to 1. */
  readonly score: number;
  readonly source: Fact['source'];
}

export interface Judge {
  /** Whether candidates need their `pmi`, which takes a look-up in the index for each. */
  readonly usesPmi?: boolean;
  /** The slots that the candidates fill. Those that they do not fill are left out. */
  judge(candidates: readonly Candidate[], signal?: AbortSignal): Promise<Judgement[]>;
}

/** Whatever any of the judges accepts. Where several do, the highest score wins later on. */
export function mergeJudges(...judges: readonly Judge[]): Judge {
  return {
    usesPmi: judges.some(({ usesPmi }) => usesPmi),
    judge: async (candidates, signal) =>
      (await Promise.all(judges.map((each) => each.judge(candidates, signal)))).flat(),
  };
}
