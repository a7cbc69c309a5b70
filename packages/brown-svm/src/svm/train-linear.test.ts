import { expect, test } from 'vitest';
import { bestThreshold } from './best-threshold.js';
import { trainLinear } from './train-linear.js';

const problem = (xs, labels) => ({
  vectors: xs.map((x) => ({ indices: Int32Array.of(0), values: Float32Array.of(x) })),
  labels,
  dimensions: 1,
});

// Worked out on paper, from (w² + b²) / 2 + cost × Σ loss.
test.each([
  ['a wide margin', problem([3, 1, 9, -5], [true, false, true, false]), { cost: 100 }, 1, -2],
  ['errors that cost little', problem([1, -1], [true, false]), { cost: 0.1 }, 0.2, 0],
  ['least squares', problem([1, -1], [true, false]), { cost: 1, loss: 'squared' }, 0.8, 0],
])('finds the optimum with %s', (_, data, options, weight, bias) => {
  const model = trainLinear(data, { ...options, tolerance: 1e-4 });
  expect(model.weights[0]).toBeCloseTo(weight, 2);
  expect(model.bias).toBeCloseTo(bias, 2);
});

test('chooses the threshold with the best F1, never between equal margins', () => {
  const scored = [
    [-1, true],
    [-2, true],
    [-2, false],
    [-4, false],
  ].map(([margin, label]) => ({ margin, label }));
  expect(bestThreshold(scored)).toEqual({ threshold: -3, f1: 0.8 });
});
