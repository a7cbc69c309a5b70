/** What became of a fact, from the worst to the best. */
export const OUTCOMES = [
  'unnamed',
  'noDocument',
  'subjectNotFound',
  'objectNotFound',
  'neverTogether',
  'aligned',
] as const;

/**
 * - `unnamed`: the knowledge base has no name for the subject or the object.
 * - `noDocument`: no document is the subject's.
 * - `subjectNotFound`, `objectNotFound`: the subject's document does not name it.
 * - `neverTogether`: no sentence that names the subject holds the object.
 */
export type Outcome = (typeof OUTCOMES)[number];

/** A relation's facts, counted by outcome. */
export type RelationReport = { readonly relation: string; facts: number } & Record<Outcome, number>;

export function emptyReport(relation: string): RelationReport {
  const counts = Object.fromEntries(OUTCOMES.toReversed().map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  return { relation, facts: 0, ...counts };
}

/** The best outcome so far of each fact of one subject, in the order of `bySubject`. */
export class Outcomes {
  readonly #ranks: number[];

  constructor(facts: number) {
    this.#ranks = new Array<number>(facts).fill(0);
  }

  of(fact: number): Outcome {
    return OUTCOMES[this.#ranks[fact] ?? 0]!;
  }

  reach(fact: number, outcome: Outcome): void {
    this.#ranks[fact] = Math.max(this.#ranks[fact]!, OUTCOMES.indexOf(outcome));
  }
}
