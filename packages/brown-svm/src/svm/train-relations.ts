import { setImmediate } from 'node:timers/promises';
import { AskfactsError, type PairExample, seededRandom, shuffled } from '@askfacts/core';
import type { WordClusters } from '../clustering/paths.js';
import { createFeaturizer } from '../features/create-featurizer.js';
import { DIMENSIONS } from '../features/feature-hash.js';
import { pairVector } from '../features/pair-vector.js';
import { bestThreshold, zeroThreshold } from './best-threshold.js';
import type { Classifier, RelationModel } from './relation-model.js';
import { dot, type LinearModel, type SparseVector, trainLinear } from './train-linear.js';

export const COSTS = [0.05, 1, 20] as const;

/** Noisy labels do not repay an exact optimum. */
const TOLERANCE = 0.3;

const HELD_OUT_SHARE = 0.1;
/** With fewer positive development examples, a choice would be chance: the middle cost and a threshold of 0 stand. */
const MIN_DEVELOPMENT_POSITIVES = 5;

export interface TrainOptions {
  readonly clusters?: WordClusters;
  /** `regression` is the paper's LinReg: least squares, with its threshold left at 0. Default `svm`. */
  readonly learner?: 'svm' | 'regression';
  /** What each relation's cost and threshold are chosen on. Default: a tenth of the examples, kept out of training. */
  readonly development?: readonly PairExample[];
  readonly costs?: readonly number[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { relation: string; classifier: Classifier }) => void;
}

interface Row {
  readonly vector: SparseVector;
  readonly labels: PairExample['labels'];
}

function quantize({ weights }: LinearModel): Pick<Classifier, 'weights' | 'scale'> {
  let largest = 0;
  for (let at = 0; at < weights.length; at++) largest = Math.max(largest, Math.abs(weights[at]!));
  const scale = largest / 0x7fff || 1;
  const rounded = new Int16Array(weights.length);
  for (let at = 0; at < weights.length; at++) rounded[at] = Math.round(weights[at]! / scale);
  return { weights: rounded, scale };
}

function trainClassifier(
  relation: string,
  training: Row[],
  development: Row[],
  options: TrainOptions,
): Classifier | undefined {
  const { learner = 'svm', costs = COSTS } = options;
  const rows = training.filter(({ labels }) => Object.hasOwn(labels, relation));
  const tests = development.filter(({ labels }) => Object.hasOwn(labels, relation));
  const labels = rows.map((row) => row.labels[relation]!);
  const positives = labels.filter(Boolean).length;
  if (positives === 0 || positives === rows.length) return undefined;

  const canChoose = tests.filter((row) => row.labels[relation]).length >= MIN_DEVELOPMENT_POSITIVES;
  const problem = { vectors: rows.map(({ vector }) => vector), labels, dimensions: DIMENSIONS };
  const rising = costs.toSorted((a, b) => a - b);
  let start: LinearModel | undefined;
  const trials = (canChoose ? rising : [rising[rising.length >> 1]!]).map((cost) => {
    const model = trainLinear(problem, {
      cost,
      loss: learner === 'svm' ? 'hinge' : 'squared',
      tolerance: TOLERANCE,
      start,
    });
    start = model;
    const scored = tests.map((row) => ({
      margin: dot(model.weights, row.vector) + model.bias,
      label: row.labels[relation]!,
    }));
    return { cost, model, ...(canChoose && learner === 'svm' ? bestThreshold : zeroThreshold)(scored) };
  });
  const { cost, model, threshold, f1 } = trials.reduce((best, trial) => (trial.f1 > best.f1 ? trial : best));
  return {
    ...quantize(model),
    bias: model.bias - threshold,
    cost,
    positives,
    negatives: rows.length - positives,
    ...(canChoose && { developmentF1: f1 }),
  };
}

/**
 * Trains one linear classifier per relation (Roth et al., section 3). A pair's sentences are averaged into one
 * example. A relation needs both positive and negative examples; one that lacks either gets no classifier.
 */
export async function trainRelations(
  examples: readonly PairExample[],
  options: TrainOptions = {},
): Promise<RelationModel> {
  const { clusters, signal, onProgress } = options;
  const featurize = createFeaturizer(clusters);
  const rowOf = ({ instances, labels }: PairExample): Row => ({ vector: pairVector(instances, featurize), labels });
  const training = shuffled(examples, seededRandom(1)).map(rowOf);
  const development =
    options.development?.map(rowOf) ?? training.splice(0, Math.floor(training.length * HELD_OUT_SHARE));

  const classifiers = new Map<string, Classifier>();
  for (const relation of [...new Set(examples.flatMap(({ labels }) => Object.keys(labels)))].sort()) {
    await setImmediate(undefined, { signal });
    const classifier = trainClassifier(relation, training, development, options);
    if (!classifier) continue;
    classifiers.set(relation, classifier);
    onProgress?.({ relation, classifier });
  }
  if (classifiers.size === 0) {
    throw new AskfactsError(
      'INVALID_INPUT',
      'No relation has both positive and negative examples. Give more text, facts or patterns.',
    );
  }
  return { classifiers, clusters, usesPmi: examples.some(({ instances }) => instances[0]?.pmi !== undefined) };
}
