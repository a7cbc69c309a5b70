import { groupBy } from '@askfacts/core';
import { ratio } from './counts.js';

export interface Claim {
  readonly confidence: number;
  readonly right: boolean;
}

export interface CalibrationBin {
  readonly count: number;
  /** The mean confidence of the claims in the bin, and the share of them that is right. */
  readonly confidence: number;
  readonly accuracy: number;
}

export interface Calibration {
  /** The expected calibration error: the gap between confidence and accuracy, averaged over bins by their size. */
  readonly error: number;
  /** The mean squared gap between a claim's confidence and its truth. */
  readonly brier: number;
  /** Those that are not empty, lowest first. */
  readonly bins: readonly CalibrationBin[];
}

function mean<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  const sum = items.reduce((total, item) => total + valueOf(item), 0);
  return ratio(sum, items.length);
}

/** How far confidences are from the share of claims that are right, in bins of equal width. */
export function measureCalibration(claims: readonly Claim[], binCount = 10): Calibration {
  const groups = groupBy(claims, ({ confidence }) => Math.min(Math.floor(confidence * binCount), binCount - 1));
  const bins = [...groups.values()]
    .map((group) => ({
      count: group.length,
      confidence: mean(group, ({ confidence }) => confidence),
      accuracy: mean(group, ({ right }) => Number(right)),
    }))
    .sort((a, b) => a.confidence - b.confidence);
  const gaps = bins.reduce((sum, { count, confidence, accuracy }) => sum + count * Math.abs(confidence - accuracy), 0);
  return {
    error: ratio(gaps, claims.length),
    brier: mean(claims, ({ confidence, right }) => (confidence - Number(right)) ** 2),
    bins,
  };
}
