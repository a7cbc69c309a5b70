import { mix } from '../model/hash.js';
import { rowOf, type Weights } from '../model/weights.js';

export const NAME_TYPES = ['person', 'organization', 'place', 'other'] as const;

/** Label 0 is outside any name. Each type then has four: a name's first, inner and last word, and a one-word name. */
export const LABELS = 1 + 4 * NAME_TYPES.length;
const [FIRST, INNER, LAST, ONLY] = [0, 1, 2, 3];

/** Words `from` up to but not including `to`. */
export interface WordRange {
  readonly from: number;
  readonly to: number;
}

export interface TypedRange extends WordRange {
  /** An index into `NAME_TYPES`. */
  readonly type: number;
}

export function labelAt({ from, to }: WordRange, type: number, index: number): number {
  const position = to - from === 1 ? ONLY : index === from ? FIRST : index === to - 1 ? LAST : INNER;
  return 1 + 4 * type + position;
}

export function transitionFeature(previousLabel: number): number {
  return mix(99, previousLabel);
}

const ALL_LABELS = Array.from({ length: LABELS }, (_, label) => label);
const CLOSING = ALL_LABELS.filter((label) => label === 0 || (label - 1) % 4 >= LAST);
const PREDECESSORS = ALL_LABELS.map((label) => {
  const position = (label - 1) % 4;
  return position === INNER || position === LAST ? [label - position, label - position + INNER] : CLOSING;
});

// Working space, kept between sentences.
const transitions = new Int32Array(LABELS);
let cameFrom = new Uint8Array(0);
let best = new Float64Array(LABELS);
let next = new Float64Array(LABELS);

/** Viterbi search for the best well-formed labelling. `scores` is [word, label], with -Infinity where forbidden. */
export function decodeLabels(scores: Float32Array, length: number, weights: Weights): number[] {
  const { values } = weights;
  if (cameFrom.length < length * LABELS) cameFrom = new Uint8Array(2 * length * LABELS);
  for (let label = 0; label < LABELS; label++) {
    transitions[label] = rowOf(weights, transitionFeature(label));
    best[label] = label === 0 ? 0 : -Infinity;
  }
  for (let index = 0; index < length; index++) {
    for (let label = 0; label < LABELS; label++) {
      const own = scores[index * LABELS + label]!;
      const predecessors = PREDECESSORS[label]!;
      let top = -Infinity;
      let source = 0;
      for (let choice = 0; own !== -Infinity && choice < predecessors.length; choice++) {
        const previous = predecessors[choice]!;
        const total = best[previous]! + values[transitions[previous]! + label]!;
        if (total > top) {
          top = total;
          source = previous;
        }
      }
      next[label] = top + own;
      cameFrom[index * LABELS + label] = source;
    }
    const spare = best;
    best = next;
    next = spare;
  }
  const labels = new Array<number>(length);
  let label = CLOSING.reduce((top, other) => (best[other]! > best[top]! ? other : top));
  for (let index = length - 1; index >= 0; index--) {
    labels[index] = label;
    label = cameFrom[index * LABELS + label]!;
  }
  return labels;
}

export function rangesOf(labels: readonly number[]): TypedRange[] {
  const ranges: TypedRange[] = [];
  let from = 0;
  labels.forEach((label, index) => {
    const position = (label - 1) % 4;
    if (position === FIRST || position === ONLY) from = index;
    if (position >= LAST) ranges.push({ from, to: index + 1, type: (label - 1) >> 2 });
  });
  return ranges;
}
