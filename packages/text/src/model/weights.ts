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

/** Writes each class's summed weight, unscaled, into `scores` from `offset` on. */
export function scoreFeatures(weights: Weights, features: readonly number[], scores: Float32Array, offset = 0): void {
  const { values, classes } = weights;
  for (let label = 0; label < classes; label++) scores[offset + label] = 0;
  for (const feature of features) {
    const row = rowOf(weights, feature);
    for (let label = 0; label < classes; label++) scores[offset + label]! += values[row + label]!;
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
