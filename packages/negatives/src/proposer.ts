import type { SlotExample } from '@askfacts/core';
import type { KnownAnswers } from './known-answers.js';

export interface Candidate {
  readonly relation: string;
  readonly entity: string;
  /** The example that lends its sentence. */
  readonly source: SlotExample;
}

export interface Context {
  readonly known: KnownAnswers;
  readonly symmetric: readonly string[];
  /** The relations that have an example. */
  readonly relations: ReadonlySet<string>;
}

/** Proposes negatives from one entity's examples. The sampler then checks them against what is known. */
export type Proposer = (examples: readonly SlotExample[], context: Context) => Candidate[] | Promise<Candidate[]>;
