import { seededRandom } from '@askfacts/core';

export interface SparseVector {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

export interface LinearProblem {
  readonly vectors: readonly SparseVector[];
  readonly labels: readonly boolean[];
  readonly dimensions: number;
}

export interface LinearOptions {
  /** What errors cost against the size of the weights. Default 1. */
  readonly cost?: number;
  /** `hinge` (the default) gives an SVM; `squared` a ridge regression on the targets 1 and -1. */
  readonly loss?: 'hinge' | 'squared';
  /** Training ends when the projected gradients lie this close together. Default 0.1, as in LIBLINEAR. */
  readonly tolerance?: number;
  /** The solution of the same problem at a lower cost, to go on from. */
  readonly start?: LinearModel;
}

export interface LinearModel {
  readonly weights: Float32Array;
  readonly bias: number;
  /** What each example adds to the weights. */
  readonly multipliers: Float64Array;
}

const MAX_PASSES = 1000;
/** A gradient under this share of the tolerance cannot keep training from ending, so its step is saved. */
const WORTH_A_STEP = 0.3;
/** Examples share features, so later steps undo part of each: going too far at first saves passes. */
const OVERSHOOT = 1.3;

/** Four terms a turn, so that more of the scattered weights are on their way from memory at once. */
export function dot(weights: Float32Array, { indices, values }: SparseVector): number {
  let sum = 0;
  let at = 0;
  for (; at + 4 <= indices.length; at += 4) {
    const firstTwo = weights[indices[at]!]! * values[at]! + weights[indices[at + 1]!]! * values[at + 1]!;
    const lastTwo = weights[indices[at + 2]!]! * values[at + 2]! + weights[indices[at + 3]!]! * values[at + 3]!;
    sum += firstTwo + lastTwo;
  }
  for (; at < indices.length; at++) sum += weights[indices[at]!]! * values[at]!;
  return sum;
}

function addScaled(weights: Float32Array, { indices, values }: SparseVector, scale: number): void {
  for (let at = 0; at < indices.length; at++) weights[indices[at]!]! += scale * values[at]!;
}

function squaredLength({ values }: SparseVector): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]! * values[at]!;
  return sum;
}

/**
 * Minimises (|w|² + b²) / 2 + cost × Σ loss by coordinate descent on the dual (Hsieh et al. 2008). Each step moves
 * one example's multiplier towards its best value. Examples that sit firmly at a bound are set aside until the rest settle.
 */
export function trainLinear({ vectors, labels, dimensions }: LinearProblem, options: LinearOptions = {}): LinearModel {
  const { cost = 1, loss = 'hinge', tolerance = 0.1, start } = options;
  const [lower, upper, ridge] = loss === 'hinge' ? [0, cost, 0] : [-Infinity, Infinity, 0.5 / cost];
  // Single precision halves the memory that each step jumps about in.
  const weights = start?.weights.slice() ?? new Float32Array(dimensions);
  const multipliers = start?.multipliers.slice() ?? new Float64Array(vectors.length);
  const curvatures = new Float64Array(vectors.length);
  const order = Int32Array.from(vectors.keys());
  const random = seededRandom(1);
  let bias = start?.bias ?? 0;
  let active = order.length;
  let [asideBelow, asideAbove] = [-Infinity, Infinity];

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let [least, most] = [0, 0];
    for (let at = 0; at < active; at++) {
      const drawn = at + Math.floor(random() * (active - at));
      const example = order[drawn]!;
      order[drawn] = order[at]!;
      order[at] = example;

      const sign = labels[example] ? 1 : -1;
      const multiplier = multipliers[example]!;
      const gradient = sign * (dot(weights, vectors[example]!) + bias) - 1 + ridge * multiplier;
      if ((multiplier === lower && gradient >= 0) || (multiplier === upper && gradient <= 0)) {
        if (gradient > asideAbove || gradient < asideBelow) {
          order[at--] = order[--active]!;
          order[active] = example;
        }
        continue;
      }
      least = Math.min(least, gradient);
      most = Math.max(most, gradient);
      // Falling short of the margin is what the cost multiplies.
      if (Math.max(gradient, -gradient * Math.max(cost, 1)) < tolerance * WORTH_A_STEP) continue;
      // Left until an example first moves: many never do.
      const curvature = (curvatures[example] ||= squaredLength(vectors[example]!) + 1 + ridge);
      const moved = Math.min(upper, Math.max(lower, multiplier - (OVERSHOOT * gradient) / curvature));
      multipliers[example] = moved;
      addScaled(weights, vectors[example]!, sign * (moved - multiplier));
      bias += sign * (moved - multiplier);
    }
    if (most - least > tolerance) [asideBelow, asideAbove] = [least || -Infinity, most || Infinity];
    else if (active === order.length) break;
    else [active, asideBelow, asideAbove] = [order.length, -Infinity, Infinity];
  }
  return { weights, bias, multipliers };
}
