import { matchesRelation, patternWord } from '@askfacts/text';
import type { Candidate } from '../candidates/candidates.js';
import type { Slot } from '../slots/slot.js';
import type { Judge } from './judge.js';

let recent: { tokens: readonly string[]; words: string[] } | undefined;

/** The candidate's slots that have a matching pattern. */
export function matchingSlots({ tokens, subject, object, slots }: Candidate): Slot[] {
  // A sentence's candidates come one after another.
  if (recent?.tokens !== tokens) recent = { tokens, words: tokens.map(patternWord) };
  const { words } = recent;
  return slots.filter((slot) => matchesRelation(slot, words, subject, object));
}

/** About the share of the built-in patterns' matches that are right, on KnowledgeNet's train folds. */
export const PATTERN_PRECISION = 0.89;

/** Accepts what a slot's patterns match. Roth et al. (section 2.6) give every match the score 1. */
export function patternJudge(score = 1): Judge {
  return {
    judge: async (candidates) =>
      candidates.flatMap((candidate) =>
        matchingSlots(candidate).map((slot) => ({ candidate, slot, score, source: { method: 'pattern' } })),
      ),
  };
}
