import type { EntityType } from '@askfacts/core';
import type { Mention } from '@askfacts/text';

/** The tagger confuses types, so a mention is worth asking about well below even odds; the calibration sees the odds. */
const LEAST_ODDS = 0.08;

const NUMBER_TYPES: readonly EntityType[] = ['number', 'money', 'percent'];

/** The probability that a mention has the type that a relation asks for. */
export function typeFit({ typeOdds }: Mention, wanted: EntityType | undefined): number {
  if (wanted === undefined) return 1;
  return Math.min(
    (wanted === 'number' ? NUMBER_TYPES : [wanted]).reduce((sum, type) => sum + (typeOdds[type] ?? 0), 0),
    1,
  );
}

export function mayBe(mention: Mention, wanted: EntityType | undefined): boolean {
  return typeFit(mention, wanted) >= LEAST_ODDS;
}
