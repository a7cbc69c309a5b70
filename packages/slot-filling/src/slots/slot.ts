import type { EntityType, Schema, SlotQuery } from '@askfacts/core';
import type { Label } from '../candidates/labels.js';

/** A way through a knowledge base from a slot's subject to its filler (Roth et al., figure 2). */
export interface FactPath {
  /** Relations to follow in turn. One that ends in `*` is followed any number of times; `^` before the first turns it round. */
  readonly steps: readonly string[];
  /** Classes, of which the entity must be an instance (P31), directly or through subclasses (P279). */
  readonly subjectTypes?: readonly string[];
  readonly objectTypes?: readonly string[];
}

export interface Slot {
  readonly name: string;
  /** Left out: anything. */
  readonly subject?: EntityType;
  /** The labels or types that a filler may have. Left out: any. */
  readonly fillers?: readonly (Label | EntityType)[];
  readonly single: boolean;
  readonly symmetric?: boolean;
  /** Slots of one such group exclude each other: nobody is both a parent and a sibling. */
  readonly rivalry?: string;
  readonly questions: readonly string[];
  readonly patterns: readonly string[];
  readonly paths: readonly FactPath[];
  /** The most fillers of a list slot in a run with cut-offs. */
  readonly cutoff?: number;
  /** The least confidence of a filler that the reader finds. */
  readonly threshold?: number;
}

/** A user's relations as slots. A knowledge base's facts belong to the relation of the same name. */
export function slotsOfSchema({ relations }: Schema): Slot[] {
  return Object.entries(relations).map(([name, { object, patterns = [], ...rest }]) => ({
    ...rest,
    name,
    fillers: object && [object],
    patterns,
    paths: [{ steps: [name] }],
  }));
}

/** The fillers of these slots are spellings, not entities: two names of one thing are two answers. */
export function isAlternateNames(slot: Slot): boolean {
  return slot.name.endsWith(':alternate_names');
}

/** The slots that a query asks for. */
export function slotsFor({ type, ignore = [] }: Pick<SlotQuery, 'type' | 'ignore'>, slots: readonly Slot[]): Slot[] {
  return slots.filter(({ name, subject = type }) => subject === type && !ignore.includes(name));
}
