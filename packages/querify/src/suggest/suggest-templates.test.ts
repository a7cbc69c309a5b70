import { createReader } from '@askfacts/reader';
import { afterAll, expect, test } from 'vitest';
import { verifyTemplates } from '../verification.js';
import { suggestTemplates } from './suggest-templates.js';

const reader = await createReader({ threads: 1 });
afterAll(() => reader.close());

const examples = [
  ['Norlight', 'Mary Jones', 'Oslo'],
  ['Brightwave', 'John Smith', 'Lyon'],
  ['Optika', 'Peter Brown', 'Graz'],
  ['Fjordline', 'Anna Miller', 'Bergen'],
  ['Sunmill', 'David Clark', 'Porto'],
].map(([entity, person, city]) => ({
  entity,
  sentence: `${entity}, which is based in ${city}, is audited by ${person}.`,
  answers: [person],
}));
const WRONG = 'Where is {subject} based?';

test("ranks a question that finds the answers above the user's own that does not", async () => {
  const { questions, object } = await suggestTemplates({ name: 'auditor', examples }, reader, {
    count: 1,
    candidates: [WRONG],
  });
  expect(questions).toMatchObject([
    { template: expect.stringMatching(/^Who .*audit/), right: 5, asked: 5, passed: true },
    { template: WRONG, right: 0, passed: false },
  ]);
  expect(object).toBe('person');
});

test('the reader verifies templates', async () => {
  const tasks = [WRONG, 'Who audits {subject}?'].flatMap((template) =>
    examples.map((row) => ({ ...row, relation: 'r', template })),
  );
  expect((await verifyTemplates(tasks, reader)).map(({ template, passed }) => [template, passed])).toEqual([
    ['Who audits {subject}?', true],
    [WRONG, false],
  ]);
});

test('refuses what it cannot work with', async () => {
  await expect(suggestTemplates({ name: 'r', examples: [] }, reader)).rejects.toThrow('at least one example');
  await expect(suggestTemplates({ name: 'r', examples }, reader, { candidates: ['Who?'] })).rejects.toThrow(
    'no {subject}',
  );
});
