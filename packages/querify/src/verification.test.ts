import { collect } from '@askfacts/core';
import { formatVerificationTasks, readGivenAnswers } from '@askfacts/formats';
import { expect, test } from 'vitest';
import { collectionTasks, maskExample } from './collection.js';
import { founded, sheet } from './examples.fixture.js';
import { judgeGivenAnswers, judgeTemplates, verificationTasks } from './verification.js';

const TEMPLATES = new Map([['founded_by', ['Who founded {subject}?', 'Who set up {subject}?']]]);

// "Ada Wen" shares one word of two with "Ada Voss", for a token F1 of 0.5.
test.each([
  [6, 3, 0.75, true],
  [6, 2, 0.7, false],
  [5, 5, 0.75, false],
  [8, 0, 0.8, true],
])('%i right and %i half right of ten', (right, half, tokenF1, passed) => {
  const checks = Array.from({ length: 10 }, (_, index) => ({
    relation: 'r',
    template: 't',
    answers: ['Ada Voss'],
    given: index < right ? ['Ada Voss', 'Bo Ek'] : index < right + half ? ['Ada Wen'] : [],
  }));
  expect(judgeTemplates(checks)).toEqual([{ relation: 'r', template: 't', right, asked: 10, tokenF1, passed }]);
});

test('each template meets ten examples that collection did not show', () => {
  const examples = founded(100);
  const shown = collectionTasks(examples, { seed: 3 }).tasks.flatMap(({ sentences }) => sentences);
  const { tasks, skipped } = verificationTasks(examples, new Map([...TEMPLATES, ['ceo', ['t']]]), { seed: 3 });
  expect(new Set(tasks.map(({ sentence }) => sentence)).size).toBe(20);
  expect(tasks.filter((task) => shown.includes(maskExample(task)))).toEqual([]);
  expect(skipped).toEqual([{ relation: 'ceo', reason: 'it has no examples' }]);
});

test("people's answers are read back and judged", async () => {
  const examples = founded(100).map((example) => ({ ...example, sentence: `=${example.sentence}` }));
  const blank = formatVerificationTasks(verificationTasks(examples, TEMPLATES).tasks);
  const filled = blank
    .replace(/(Ada Voss\d+)\.",(?=,founded_by,Who founded)/g, '$1.",$1')
    .replaceAll(',,founded_by', ',Unanswerable,founded_by');
  const answers = await collect(readGivenAnswers(sheet(filled)));
  expect(judgeGivenAnswers(answers, examples)).toMatchObject([
    { template: 'Who founded {subject}?', right: 10, passed: true },
    { template: 'Who set up {subject}?', right: 0, passed: false },
  ]);
  await expect(collect(readGivenAnswers(sheet(blank)))).rejects.toThrow('tasks.csv:2: the answer is empty');
  expect(() => judgeGivenAnswers(answers, founded(100))).toThrow('none of the examples');
});
