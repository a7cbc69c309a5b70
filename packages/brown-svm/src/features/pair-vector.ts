import type { Instance } from '@askfacts/core';
import type { SparseVector } from '../svm/train-linear.js';
import type { Featurizer } from './create-featurizer.js';
import { dimensionOf, DIMENSIONS } from './feature-hash.js';

let sums: Float32Array | undefined;

/** The mean of the feature vectors of one pair's sentences (Roth et al., section 3). */
export function pairVector(instances: readonly Instance[], featurize: Featurizer): SparseVector {
  const totals = (sums ??= new Float32Array(DIMENSIONS));
  const used: number[] = [];
  for (const instance of instances) {
    featurize(instance, (hash, value) => {
      const dimension = dimensionOf(hash);
      if (totals[dimension] === 0 && value !== 0) used.push(dimension);
      totals[dimension]! += value;
    });
  }
  const indices = new Int32Array(used);
  const values = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at++) {
    values[at] = totals[indices[at]!]! / instances.length;
    totals[indices[at]!] = 0;
  }
  return { indices, values };
}
