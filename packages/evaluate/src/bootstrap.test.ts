import { expect, test } from 'vitest';
import { bootstrapIntervals, compareRuns } from './bootstrap.js';

const run = (size, isRight) =>
  new Map(Array.from({ length: size }, (_, row) => [row, { right: Number(isRight(row)), predicted: 1, gold: 1 }]));

test("the interval of a share is the binomial's: 0.5 ± 1.96 × 0.025 for 400 rows", () => {
  const [low, high] = bootstrapIntervals(run(400, (row) => row < 200).values()).f1;
  expect(low).toBeCloseTo(0.451, 2);
  expect(high).toBeCloseTo(0.549, 2);
});

test('the seed decides the interval, and the order of units does not', () => {
  const units = [...run(5000, (row) => row % 3 === 0).values()];
  expect(bootstrapIntervals(units.toReversed())).toEqual(bootstrapIntervals(units));
  expect(bootstrapIntervals(units, { seed: 1 })).not.toEqual(bootstrapIntervals(units));
  expect(bootstrapIntervals([]).f1).toEqual([0, 0]);
});

test('pairing tells a small steady gain from the same gain among many changes', () => {
  const baseline = run(400, (row) => row < 200);
  const steady = compareRuns(
    run(400, (row) => row < 212),
    baseline,
  );
  const churned = compareRuns(
    run(400, (row) => row >= 188),
    baseline,
  );
  expect(steady.difference.f1).toBeCloseTo(0.03);
  expect(churned.difference.f1).toBeCloseTo(0.03);
  expect(steady.pValue).toBeLessThan(0.01);
  expect(churned.pValue).toBeGreaterThan(0.4);
  expect(compareRuns(baseline, baseline)).toMatchObject({ pValue: 1, intervals: { f1: [0, 0] } });
});
