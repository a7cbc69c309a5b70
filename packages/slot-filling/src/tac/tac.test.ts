import { expect, test } from 'vitest';
import { mergeResponses, responsesOf, tacDate } from './responses.js';
import { scoreResponses } from './score-responses.js';
import { tuneCutoffs } from './tune-cutoffs.js';

const [TITLE, AGE] = ['per:title', 'per:age'];
const response = (slot, value?, document = 'D', confidence = 1) => ({
  query: 'Q',
  slot,
  filler: value && { document, value, confidence },
});
const entry = (slot, value, judgement, equivalenceClass, document = 'D') => ({
  query: 'Q',
  slot,
  document,
  value,
  judgement,
  equivalenceClass,
});
const key = [
  entry(TITLE, 'chemist', 'correct', 1),
  entry(TITLE, 'scientist', 'correct', 1),
  entry(TITLE, 'mayor', 'correct', 2),
  entry(TITLE, 'poet', 'redundant', 3),
  entry(TITLE, 'vice', 'inexact', 0),
  entry(AGE, '41', 'correct', 4),
  entry(AGE, '42', 'correct', 5),
  entry('per:spouse', 'Tom', 'correct', 6),
];
const letters = (...args) =>
  scoreResponses(...args)
    .trace.map(({ letter }) => letter)
    .join('');

test('scores by the official rules', () => {
  const responses = [
    ...['chemist', 'scientist', 'poet', 'vice', 'cook'].map((value) => response(TITLE, value)),
    ...[response(AGE, '41'), response(AGE, '42'), response('per:spouse'), response('per:religion')],
  ];
  expect(letters(responses, key)).toBe('CrRXWCMC');
  expect(scoreResponses(responses, key)).toMatchObject({
    answers: 4,
    responses: 6,
    correct: 2,
    unassessed: 1,
    precision: 1 / 3,
    recall: 0.5,
    f1: 0.4,
  });
  expect(tuneCutoffs(scoreResponses(responses, key))).toEqual({ [TITLE]: 1, [AGE]: 1 });
});

test('scores only the pairs in the responses, unless it is given the pairs', () => {
  expect(scoreResponses([response(AGE, '41')], key).recall).toBe(1);
  expect(scoreResponses([response(AGE, '41')], key, { pairs: [`Q:${AGE}`, `Q:${TITLE}`] }).recall).toBe(1 / 3);
  expect(() => scoreResponses([response('per:hobby')], key)).toThrow('known slot');
});

test('documents and letter case count unless told otherwise', () => {
  const given = [response(TITLE, 'chemist', 'E'), response(TITLE, 'Mayor')];
  expect([{}, { anyDocument: true }, { ignoreCase: true }].map((options) => letters(given, key, options))).toEqual([
    'WW',
    'CW',
    'WC',
  ]);
});

test('a key that contradicts itself is refused; with any document, a correct entry wins and each class counts', () => {
  const repeated = [
    entry(TITLE, 'poet', 'wrong', 0),
    entry(TITLE, 'poet', 'correct', 1),
    entry(TITLE, 'poet', 'correct', 2, 'E'),
  ];
  expect(() => scoreResponses([response(TITLE, 'poet')], repeated)).toThrow('two ways');
  expect(scoreResponses([response(TITLE, 'poet')], repeated, { anyDocument: true })).toMatchObject({
    correct: 1,
    answers: 2,
  });
});

test.each([
  ['1984', '1984-XX-XX'],
  ['1984-02', '1984-02-XX'],
  ['1984-02-03', '1984-02-03'],
  ['February 29', 'XXXX-02-29'],
  ['Tuesday', 'Tuesday'],
])('the date %s is %s', (value, expected) => expect(tacDate(value)).toBe(expected));

test('answers every slot, and merges with another system', async () => {
  const query = { id: 'Q', name: 'Ada', type: 'person', ignore: ['per:spouse'] };
  expect(responsesOf(query, [])).toHaveLength(25);
  const both = [
    response(AGE, '41', 'D', 0.6),
    response(TITLE, 'poet'),
    response(AGE, '42', 'E', 0.9),
    response(TITLE, 'Poet', 'E'),
    response(TITLE, 'cook', 'E'),
  ];
  const merged = await mergeResponses(query, [...both, { ...response(AGE, '7'), query: 'other' }]);
  expect(merged.flatMap(({ filler }) => filler?.value ?? [])).toEqual(['42', 'poet', 'cook']);
});
