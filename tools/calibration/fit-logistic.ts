import { sigmoid } from '@askfacts/core';

export interface Observation {
  readonly features: readonly number[];
  readonly right: boolean;
  readonly weight: number;
}

/** Logistic regression by Newton steps on one weight at a time, with an L2 penalty. */
export function fitLogistic(observations: readonly Observation[], penalty = 1): number[] {
  const weights = observations[0]!.features.map(() => 0);
  const scores = observations.map(() => 0);
  for (let sweep = 0; sweep < 300; sweep++) {
    weights.forEach((weight, feature) => {
      let [slope, curvature] = [penalty * weight, penalty];
      observations.forEach(({ features, right, weight: count }, at) => {
        const [value, probability] = [features[feature]!, sigmoid(scores[at]!)];
        slope += count * value * (probability - Number(right));
        curvature += count * value * value * probability * (1 - probability);
      });
      const step = -slope / curvature;
      weights[feature] = weight + step;
      observations.forEach(({ features }, at) => (scores[at]! += step * features[feature]!));
    });
  }
  return weights;
}
