import { type Instance, type RelationScorer, sigmoid } from '@askfacts/core';
import type { WordClusters } from '../clustering/paths.js';
import { createFeaturizer } from '../features/create-featurizer.js';
import { dimensionOf } from '../features/feature-hash.js';

/** One relation's classifier. The relation holds where `scale × weights · features + bias` is above 0. */
export interface Classifier {
  readonly weights: Int16Array;
  readonly scale: number;
  readonly bias: number;
  readonly cost: number;
  readonly positives: number;
  readonly negatives: number;
  /** On the development data, if that had a positive example. */
  readonly developmentF1?: number;
}

export interface RelationModel {
  readonly classifiers: ReadonlyMap<string, Classifier>;
  readonly clusters?: WordClusters;
  readonly usesPmi: boolean;
}

/** Scores sentences one by one. A score is a margin squeezed into (0, 1): it ranks, but it is no probability. */
export function createScorer({ classifiers, clusters, usesPmi }: RelationModel): RelationScorer {
  const featurize = createFeaturizer(clusters);
  const dimensions: number[] = [];
  const values: number[] = [];
  return {
    relations: [...classifiers.keys()],
    usesPmi,
    score(instance: Instance, relations) {
      let length = 0;
      featurize(usesPmi ? instance : { ...instance, pmi: undefined }, (hash, value) => {
        dimensions[length] = dimensionOf(hash);
        values[length++] = value;
      });
      return relations.map((relation) => {
        const classifier = classifiers.get(relation);
        if (!classifier) return 0;
        const { weights, scale, bias } = classifier;
        let sum = 0;
        for (let at = 0; at < length; at++) sum += weights[dimensions[at]!]! * values[at]!;
        return sigmoid(scale * sum + bias);
      });
    },
  };
}
