import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { formatExample, readExamples } from './examples.js';
import { fileOf } from './files.fixture.js';

const ROWS =
  'founder\tWho founded XXX?\tNorlight\t"Ada and Li made Norlight.\tAda\tLi\nfounder\tWho made XXX?\tA\tA is.\n';

test('rows are read unquoted and written back the same', async () => {
  const examples = await collect(readExamples(fileOf('a.tsv', ROWS)));
  expect(examples[0]).toEqual({
    relation: 'founder',
    template: 'Who founded {subject}?',
    entity: 'Norlight',
    sentence: '"Ada and Li made Norlight.',
    answers: ['Ada', 'Li'],
  });
  expect(examples.map(formatExample).join('')).toBe(ROWS);
});

test('a header, empty rows and padding make no difference', async () => {
  const padded = `Relation\tQuestion\tEntity\tSentence\n\t\t\n${ROWS.replaceAll('\n', '\t\t\r\n')}`;
  expect((await collect(readExamples(fileOf('a.tsv', padded)))).map(formatExample).join('')).toBe(ROWS);
});

test('a short row is refused at its line', async () => {
  await expect(collect(readExamples(fileOf('a.tsv', `${ROWS}a,b,c,d`)))).rejects.toThrow(/^a.tsv:3: .*4 cells/);
});

test('cells in another order are refused', async () => {
  await expect(collect(readExamples(fileOf('a.tsv', 'A\tA is.\tWho is XXX?\tis')))).rejects.toThrow(/not a question/);
});

test('a row with every cell in quotes loses them', async () => {
  const examples = await collect(readExamples(fileOf('a.tsv', '"r"\t"XXX?"\t"A"\t"A ""is""."')));
  expect(examples.map(formatExample)).toEqual(['r\tXXX?\tA\tA "is".\n']);
});
