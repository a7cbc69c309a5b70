import { expect, test } from 'vitest';
import { wilsonInterval } from './wilson-interval.js';

// Worked out from the roots of (p - share)² = 1.96² p (1 - p) / trials.
test.each([
  [8, 10, 0.4902, 0.9433],
  [0, 20, 0, 0.1611],
  [1, 1, 0.2065, 1],
])('%i of %i', (successes, trials, low, high) =>
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]),
);
