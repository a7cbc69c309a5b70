import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { readAnswers } from './read-answers.js';

const read = (...rows) =>
  collect(readAnswers({ name: 'run.jsonl', bytes: rows.map((row) => Buffer.from(`${JSON.stringify(row)}\n`)) }));
const ADA = { text: 'Ada', start: 0, end: 3, confidence: 0.9 };

test('reads a list for each row', async () => {
  expect(await read({ answers: [ADA] }, { answers: [] })).toEqual([[ADA], []]);
});

test.each([null, {}, { answers: ['Ada'] }, { answers: [{ ...ADA, confidence: 90 }] }])('refuses %j', async (row) => {
  await expect(read({ answers: [] }, row)).rejects.toThrow('run.jsonl:2: this is not a row of answers');
});
