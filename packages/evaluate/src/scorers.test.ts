import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureCalibration } from './calibration.js';
import { precisionRecallCurve } from './curve.js';
import { scoreSquad } from './score-squad.js';
import { scoreZsre } from './score-zsre.js';

test('zsRE: 2 right of 4 answered and 5 answerable', () => {
  const rows = [
    { gold: ['Canada', 'United States'], predicted: ['the United States and Canada'] },
    { gold: ['Ada Voss'], predicted: ['Voss, Ada'] },
    { gold: ['businessman'], predicted: ['American businessman'] },
    { gold: [], predicted: ['Oslo'] },
    { gold: ['1985'], predicted: [] },
    { gold: ['1986'], predicted: [] },
    { gold: [], predicted: [] },
  ];
  expect(scoreZsre(rows)).toEqual({ precision: 0.5, recall: 0.4, f1: 4 / 9 });
  expect(scoreZsre([])).toEqual({ precision: 0, recall: 0, f1: 0 });
});

test('zsRE: swapping gold and predicted swaps precision and recall', () => {
  const answers = fc.array(fc.constantFrom('Ada', 'ada.', 'the', 'Li Wen', 'Wen and Li'), { maxLength: 2 });
  fc.assert(
    fc.property(fc.array(fc.record({ gold: answers, predicted: answers })), (rows) => {
      const { precision, recall, f1 } = scoreZsre(rows);
      const swapped = rows.map(({ gold, predicted }) => ({ gold: predicted, predicted: gold }));
      expect(scoreZsre(swapped)).toEqual({ precision: recall, recall: precision, f1 });
    }),
    { seed: 1 },
  );
});

test.each([
  ['The Eiffel Tower.', ['eiffel tower'], 1, 1],
  ['Tower Eiffel', ['Eiffel Tower'], 0, 1],
  ['salt and pepper', ['salt pepper'], 0, 0.8],
  ['New New York', ['New York', 'York'], 0, 0.8],
  ['Añejo', ['ñejo'], 0, 0],
  [undefined, [], 1, 1],
  [undefined, ['Paris'], 0, 0],
  ['Paris', [], 0, 0],
])('SQuAD: %j against %j', (predicted, gold, exactMatch, f1) => {
  expect(scoreSquad([{ gold, predicted: predicted ? [predicted] : [] }])).toEqual({ exactMatch, f1 });
});

test('a curve has one point for each confidence', () => {
  const steps = [
    [0.6, 1],
    [0.9, 1],
    [0.6, 0],
    [0.2, 0],
  ].map(([confidence, right]) => ({ confidence, right, predicted: 1 }));
  expect(precisionRecallCurve(steps, 4)).toEqual([
    { threshold: 0.9, precision: 1, recall: 0.25, f1: 2 / 5 },
    { threshold: 0.6, precision: 2 / 3, recall: 0.5, f1: 4 / 7 },
    { threshold: 0.2, precision: 0.5, recall: 0.5, f1: 0.5 },
  ]);
});

test('calibration weighs bins by their size', () => {
  const claims = [
    [1, true],
    [0.9, true],
    [0.95, false],
    [0.25, false],
  ].map(([confidence, right]) => ({ confidence, right }));
  const { error, brier, bins } = measureCalibration(claims);
  expect(bins.map(({ count }) => count)).toEqual([1, 3]);
  expect(error).toBeCloseTo((0.25 + 0.85) / 4);
  expect(brier).toBeCloseTo((0.01 + 0.9025 + 0.0625) / 4);
});
