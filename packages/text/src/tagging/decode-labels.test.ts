import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowOf } from '../model/weights.js';
import { decodeLabels, labelAt, LABELS, rangesOf, transitionFeature } from './decode-labels.js';

const LENGTH = 4;

function* labellings(from = 0) {
  if (from === LENGTH) return yield [];
  for (const rest of labellings(from + 1)) yield [0, ...rest];
  for (let to = from + 1; to <= LENGTH; to++) {
    for (let type = 0; type < 4; type++) {
      const name = Array.from({ length: to - from }, (_, offset) => labelAt({ from, to }, type, from + offset));
      for (const rest of labellings(to)) yield [...name, ...rest];
    }
  }
}

test('the search finds as good a labelling as trying them all', () => {
  const all = [...labellings()];
  const bytes = (length) => fc.int8Array({ minLength: length, maxLength: length });
  fc.assert(
    fc.property(bytes(LENGTH * LABELS), bytes(11 * LABELS), (scores, values) => {
      const weights = { values, classes: LABELS, scale: 1 };
      const total = (labels) =>
        labels.reduce(
          (sum, label, index) =>
            sum +
            scores[index * LABELS + label] +
            values[rowOf(weights, transitionFeature(labels[index - 1] ?? 0)) + label],
          0,
        );
      expect(total(decodeLabels(Float32Array.from(scores), LENGTH, weights))).toBe(Math.max(...all.map(total)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('labels become ranges', () => {
  expect(rangesOf([1, 2, 3, 0, 12])).toEqual([
    { from: 0, to: 3, type: 0 },
    { from: 4, to: 5, type: 2 },
  ]);
});
