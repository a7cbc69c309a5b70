import { expect, test } from 'vitest';
import { findPhrase } from './find-phrase.js';

test.each([
  ['India and Ind.', 'ind', [10]],
  ['😀 Żółw, ŻÓŁW', 'żółw', [3, 9]],
  ['C++ (language)', 'C++ (language)', [0]],
  ['New\n York', 'new york', [0]],
  ['anything', ' ', []],
])('%j holds %j at %j', (text, phrase, starts) => {
  expect(findPhrase(text, phrase).map(({ start }) => start)).toEqual(starts);
});
