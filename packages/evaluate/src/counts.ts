/** What precision and recall are made of. Counts of separate rows or documents add up. */
export interface Counts {
  readonly right: number;
  readonly predicted: number;
  readonly gold: number;
}

/** Fractions from 0 to 1. One whose denominator is zero is 0. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function sumCounts(parts: Iterable<Counts>): Counts {
  const total = { right: 0, predicted: 0, gold: 0 };
  for (const { right, predicted, gold } of parts) {
    total.right += right;
    total.predicted += predicted;
    total.gold += gold;
  }
  return total;
}

export function scoreOf({ right, predicted, gold }: Counts): Score {
  return { precision: ratio(right, predicted), recall: ratio(right, gold), f1: ratio(2 * right, predicted + gold) };
}
