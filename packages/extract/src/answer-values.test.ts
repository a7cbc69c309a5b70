import { spanOf } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import { expect, test } from 'vitest';
import { answerValues } from './answer-values.js';
import { passagesOf } from './passages.js';

// The reader's answer is in square brackets.
test.each([
  ['She wrote it with [John Carter, Maria Lopez and Tom Reed].', 'person', ['John Carter', 'Maria Lopez', 'Tom Reed']],
  ['She wrote it with [John Carter] and Maria Lopez.', 'person', ['John Carter', 'Maria Lopez']],
  ['She wrote it with [her friend Maria] Lopez.', 'person', ['Maria Lopez']],
  ['She lives in [Dallas, Texas].', 'place', ['Dallas, Texas']],
  ['She lives in [Paris, Rome and Oslo].', 'place', ['Paris', 'Rome', 'Oslo']],
  ['She lives in [Dallas, Texas and Lyon, France].', 'place', ['Dallas, Texas', 'Lyon, France']],
  ['She lives in [Bosnia and Herzegovina].', 'place', ['Bosnia and Herzegovina']],
  ['She lives in [a small house].', 'place', []],
  ['It opened [on 2 June 1988.]', 'date', ['1988-06-02']],
  ['It sold [about 40,000 copies].', 'number', ['40000']],
  [
    'It relieves [fever, the common cold and pain in the joints].',
    undefined,
    ['fever', 'common cold', 'pain in the joints'],
  ],
  ['It supports [**PostgreSQL**].', undefined, ['PostgreSQL']],
  ['It fixes [CVE-2031-4410 and CVE-2031-18].', undefined, ['CVE-2031-4410', 'CVE-2031-18']],
  ['It was recorded by [the rock band Radiohead].', undefined, ['Radiohead']],
])('%s as %s', (marked, type, values) => {
  const text = marked.replace(/[[\]]/g, '');
  const [passage] = passagesOf([...analyze(text)][0]);
  const answer = spanOf(text, marked.indexOf('['), marked.indexOf(']') - 1);
  expect(answerValues(answer, passage, type).map(({ value }) => value)).toEqual(values);
});
