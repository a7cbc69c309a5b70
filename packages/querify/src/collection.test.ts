import { collect } from '@askfacts/core';
import { formatCollectionTasks, readWrittenQuestions } from '@askfacts/formats';
import { expect, test } from 'vitest';
import { collectedTemplates, templateOf } from './collected-templates.js';
import { collectionTasks, maskExample } from './collection.js';
import { founded, sheet } from './examples.fixture.js';

test.each([
  ['Ind', ['India', 'Nepal'], 'Ind, or IND, is in India and Nepal.', 'X, or X, is in [[India]] and [[Nepal]].'],
  ['Norlight', ['Norlight Group'], 'Norlight Group owns Norlight.', '[[Norlight Group]] owns X.'],
  ['Oslo Airport', ['Oslo'], 'Oslo Airport serves Oslo.', 'X serves [[Oslo]].'],
  ['Oslo Airport', ['Oslo'], 'Oslo Airport is large.', undefined],
  ['Ada Voss', ['Oslo'], 'She lives in Oslo.', undefined],
])('masks %s and marks %j in %j', (entity, answers, sentence, masked) => {
  expect(maskExample({ entity, answers, sentence })).toBe(masked);
});

test('three sets of four, for three writers who see the name and three who do not', () => {
  const { tasks, skipped } = collectionTasks([...founded(100), ...founded(99, 'rare'), ...founded(99, 'rare')]);
  expect(tasks.map(({ shownName }) => shownName)).toEqual([
    ...Array(9).fill(undefined),
    ...Array(9).fill('founded_by'),
  ]);
  expect(new Set(tasks.map(({ id }) => id)).size).toBe(18);
  expect(new Set(tasks.flatMap(({ sentences }) => sentences)).size).toBe(12);
  expect(formatCollectionTasks(tasks.slice(0, 9))).not.toContain('founded_by');
  expect(skipped).toEqual([{ relation: 'rare', reason: 'it has 99 answered examples and needs 100' }]);
});

test.each([
  ['Who founded X?', 'Who founded {subject}?'],
  [" who is x's  founder", "who is {subject}'s founder?"],
  ['Which X-ray lab did XXX run ?', 'Which X-ray lab did {subject} run?'],
  ['Who runs {Subject}.', 'Who runs {subject}?'],
  ['Who is the boxer?', undefined],
])('%j is the template %j', (question, template) => expect(templateOf(question)).toBe(template));

test('reads filled-in tasks back, hidden names included', async () => {
  const csv = formatCollectionTasks(collectionTasks(founded(100)).tasks)
    .replace(',,,\n', ',Who founded X?,Who began it?,Who set up x\n')
    .replace(',,,\n', ',who founded X,,\n');
  const written = await collect(readWrittenQuestions(sheet(csv)));
  expect(collectedTemplates(written, ['ceo', 'founded_by'])).toEqual({
    templates: new Map([['founded_by', ['Who founded {subject}?', 'Who set up {subject}?']]]),
    unusable: [expect.objectContaining({ line: 2, question: 'Who began it?', reason: 'it has no X' })],
  });
  expect(() => collectedTemplates(written, ['ceo'])).toThrow('tasks.csv:2: the task');
});
