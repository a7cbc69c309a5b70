import { groupBy, sigmoid } from '@askfacts/core';
import type { Candidate } from './find-candidates.js';
import { isPlausible } from './is-plausible.js';
import { SIGNAL_WEIGHTS } from './signal-weights.js';
import { signalsOf, type Signals } from './signals.js';

export interface WeighedCandidate extends Candidate {
  readonly signals: Signals;
  readonly confidence: number;
}

/** Gives the candidates of one passage their confidence. Each template's are weighed alone, so no relation sways another. */
export function weighCandidates(candidates: readonly Candidate[]): WeighedCandidate[] {
  return [...groupBy(candidates, ({ probe }) => probe.plan).values()].flatMap((rivals) =>
    rivals.filter(isPlausible).map((candidate) => {
      const signals = signalsOf(candidate, rivals);
      const logOdds = Object.entries(signals).reduce(
        (sum, [name, value]) => sum + value * SIGNAL_WEIGHTS[name as keyof Signals],
        0,
      );
      return { ...candidate, signals, confidence: sigmoid(logOdds) };
    }),
  );
}
