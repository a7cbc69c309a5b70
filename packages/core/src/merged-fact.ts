import type { Fact } from './fact.js';
import type { EntityType } from './text.js';

/** A person's judgement of a fact. */
export type Mark = 'right' | 'wrong';

export interface MarkedFact extends Fact {
  readonly mark?: Mark;
}

/** What the mentions of one thing, in any document, have been merged into. */
export interface MergedEntity {
  readonly id: string;
  /** The commonest spelling. */
  readonly name: string;
  readonly type: EntityType;
  /** Its other spellings. */
  readonly aliases: readonly string[];
}

/** One statement, with every place where it was found. */
export interface MergedFact {
  readonly id: string;
  readonly subject: MergedEntity;
  readonly relation: string;
  readonly object: MergedEntity;
  /** Grows with each different sentence that states the fact, and not with copies of one. */
  readonly confidence: number;
  /** For a `single` relation, the subject's other values that contradict this one. */
  readonly conflicts: readonly string[];
  /** `right` if any evidence is marked right; `wrong` if all of it is marked wrong. */
  readonly mark?: Mark;
  /** The facts as they were extracted, best first. */
  readonly evidence: readonly MarkedFact[];
}
