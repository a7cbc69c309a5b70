import type { EntityType } from '@askfacts/core';
import type { Mention } from '@askfacts/text';

/** The tagger confuses types, so a mention is worth asking about well below even odds; the calibration sees the odds. */
const LEAST_ODDS = 0.08;

/** The user wants a listed entity asked about, so a mere guess at its type does not rule it out. */
const LISTED_ODDS = 0.5;

const NAME_TYPES: readonly EntityType[] = ['person', 'organization', 'place', 'other'];
const NUMBER_TYPES: readonly EntityType[] = ['number', 'money', 'percent'];

/** The probability that a mention has the type that a relation asks for. */
export function typeFit({ type, typeOdds, listed }: Mention, wanted: EntityType | undefined): number {
  if (wanted === undefined) return 1;
  const odds = Math.min(
    (wanted === 'number' ? NUMBER_TYPES : [wanted]).reduce((sum, type) => sum + (typeOdds[type] ?? 0), 0),
    1,
  );
  const isGuess = type === 'term' || typeOdds[type] !== 1;
  return listed && isGuess && NAME_TYPES.includes(wanted) ? Math.max(odds, LISTED_ODDS) : odds;
}

export function mayBe(mention: Mention, wanted: EntityType | undefined): boolean {
  return typeFit(mention, wanted) >= LEAST_ODDS;
}
