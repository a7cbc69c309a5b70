/** A linear model over hashed features: [row, class], flattened. Floats while training, bytes once shipped. */
export interface Weights {
  readonly values: Int8Array | Float32Array;
  readonly classes: number;
  /** What one unit of `values` is worth. */
  readonly scale: number;
}

/** Where a feature's weights start. */
export function rowOf({ values, classes }: Weights, feature: number): number {
  return ((feature >>> 2) % ((values.length / classes) | 0)) * classes;
}

const rows: number[] = [];

/** Writes each class's summed weight, unscaled, into `scores` from `offset` on. */
export function scoreFeatures(weights: Weights, features: readonly number[], scores: Float32Array, offset = 0): void {
  const { values, classes } = weights;
  const count = features.length;
  for (let index = 0; index < count; index++) rows[index] = rowOf(weights, features[index]!);
  // The tagger's hottest loop: four classes at a time keeps the sums in registers.
  let label = 0;
  for (; label + 4 <= classes; label += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < count; index++) {
      const at = rows[index]! + label;
      first += values[at]!;
      second += values[at + 1]!;
      third += values[at + 2]!;
      fourth += values[at + 3]!;
    }
    scores[offset + label] = first;
    scores[offset + label + 1] = second;
    scores[offset + label + 2] = third;
    scores[offset + label + 3] = fourth;
  }
  for (; label < classes; label++) {
    let sum = 0;
    for (let index = 0; index < count; index++) sum += values[rows[index]! + label]!;
    scores[offset + label] = sum;
  }
}

export function indexOfLargest(scores: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++) if (scores[index]! > scores[best]!) best = index;
  return best;
}

export function softmax(scores: readonly number[]): number[] {
  const largest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - largest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}
