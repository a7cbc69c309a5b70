import { cueStems } from './cue-words.js';
import type { Candidate } from './find-candidates.js';
import { CLAUSE_EDGE, DENIAL } from './is-asserted.js';
import { listAround } from './lists.js';
import { tokensIn } from './passages.js';

/** "Ada and Li founded it" does not say that they are married; "Ada and Li married" does. */
function isOnlyListed({ probe: { passage, plan }, anchor, value }: Candidate): boolean {
  return (
    listAround(anchor, passage).includes(value) && !cueStems(passage.text).some((stem) => plan.cues.includes(stem))
  );
}

/** "It denied a report that it bought Zeta": the denial stands before both arguments. */
function isReportedAsFalse({ probe: { passage }, anchor, value }: Candidate): boolean {
  const before = tokensIn(passage, { start: passage.start, end: Math.min(anchor.start, value.start) }).map(
    ({ text }) => text,
  );
  const clause = before.slice(before.findLastIndex((word) => CLAUSE_EDGE.test(word)) + 1);
  return clause.includes('that') && clause.slice(0, clause.lastIndexOf('that')).some((word) => DENIAL.test(word));
}

/** Asked for side effects, the reader answers "does not cause weight gain". */
function isDenialItself({ probe: { passage, plan }, value }: Candidate): boolean {
  return (
    value.kind === 'term' &&
    !/\bnot\b|n['’]t/.test(plan.template) &&
    tokensIn(passage, value)
      .slice(0, 2)
      .some(({ text }) => /^(not|n['’]t|never)$/.test(text))
  );
}

/** Rules out answers that the reader is sure of for the wrong reason. They still count as rivals of the others. */
export function isPlausible(candidate: Candidate): boolean {
  return !isOnlyListed(candidate) && !isReportedAsFalse(candidate) && !isDenialItself(candidate);
}
