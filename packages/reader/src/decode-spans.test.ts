import { expect, test } from 'vitest';
import { decodeSpans, mergeWindows } from './decode-spans.js';

// Position 0 is "no answer". Three words follow, the second of two tokens, then the closing token.
const window = {
  sequence: { ids: new Int32Array(6) },
  shift: 1,
  words: [
    { start: 0, end: 3, firstToken: 0, lastToken: 0 },
    { start: 4, end: 9, firstToken: 1, lastToken: 2 },
    { start: 10, end: 12, firstToken: 3, lastToken: 3 },
  ],
};
const interleave = (starts, ends) => Float32Array.from(starts.flatMap((start, at) => [start, ends[at]]));

test.each([
  ['no answer wins', [3, 1, 0, 0, 0, 9], [3, 1, 0, 0, 0, 9], []],
  [
    'an edge inside a word takes the whole word',
    [1, -9, -9, 4, -9, 0],
    [1, -9, 3, -9, -9, 0],
    [{ start: 4, end: 9, margin: 5 }],
  ],
  ['no span ends before it starts', [0, -9, -9, -9, 5, 0], [0, 5, -9, -9, -1, 0], [{ start: 10, end: 12, margin: 4 }]],
  [
    'a close runner-up is an answer too',
    [0, 3, -9, -9, 2, 0],
    [0, 3, -9, -9, 2, 0],
    [
      { start: 0, end: 3, margin: 6 },
      { start: 10, end: 12, margin: 4 },
    ],
  ],
  ['a distant one is not', [0, 9, -9, -9, 1, 0], [0, 9, -9, -9, 1, 0], [{ start: 0, end: 3, margin: 18 }]],
])('%s', (_, starts, ends, spans) => expect(decodeSpans(window, interleave(starts, ends), 0)).toEqual(spans));

test('of overlapping spans from two windows, the better stays', () => {
  const [weak, strong, apart] = [
    { start: 0, end: 5, margin: 1 },
    { start: 3, end: 8, margin: 2 },
    { start: 8, end: 9, margin: 0 },
  ];
  expect(mergeWindows([[weak], [strong, apart]])).toEqual([strong, apart]);
});
