import { collect } from '@askfacts/core';
import { createReader } from '@askfacts/reader';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createExtractor } from './index.js';

const RELATIONS = {
  founded_by: { questions: 'Who founded {subject}?', subject: 'organization', object: 'person' },
  born_in: { questions: 'Where was {subject} born?', subject: 'person', object: 'place' },
  born_on: { questions: 'When was {subject} born?', subject: 'person', object: 'date' },
  spouse: { questions: 'Who is {subject} married to?', subject: 'person', object: 'person', symmetric: true },
  bought: { questions: '{subject} bought {object}.', subject: 'organization', object: 'organization' },
  composed: 'Who composed {object}?',
  relieves: 'What does {subject} relieve?',
};

let reader;
beforeAll(async () => {
  reader = await createReader();
});
afterAll(() => reader.close());

const extractorFor = (names, options) =>
  createExtractor(
    { relations: Object.fromEntries(names.map((name) => [name, RELATIONS[name]])) },
    { reader, ...options },
  );
const pairs = (facts) => facts.map(({ subject, object }) => `${subject.value} > ${object.value}`);

test.each([
  [
    'founded_by',
    'Maria Lopez and Tom Reed founded Halcyon Labs in 2009.',
    ['Halcyon Labs > Maria Lopez', 'Halcyon Labs > Tom Reed'],
  ],
  ['founded_by', 'Maria Lopez visited Halcyon Labs in 2009.', []],
  [
    'born_in',
    'Maria Lopez was born in Quito, and Tom Reed was born in Perth.',
    ['Maria Lopez > Quito', 'Tom Reed > Perth'],
  ],
  ['born_in', 'Maria Lopez was never seen in Quito and was not born in Perth.', []],
  ['born_on', 'Tom Reed was born on\nMay 4, 1950.', ['Tom Reed > 1950-05-04']],
  ['spouse', 'Ada Voss is married to Omar Haddad.', ['Ada Voss > Omar Haddad', 'Omar Haddad > Ada Voss']],
  ['bought', 'Halcyon Labs was bought by Siemens.', ['Siemens > Halcyon Labs']],
  ['spouse', 'It was founded by Maria Lopez and Tom Reed in 2009.', []],
  ['bought', 'Siemens denied a report that it had bought Halcyon Labs.', []],
  ['bought', 'Siemens hopes to buy Halcyon Labs.', []],
  ['composed', 'Maurice Ravel composed Boléro.', ['Maurice Ravel > Boléro']],
  ['relieves', 'Taken with water, ibuprofen may relieve back pain.', ['ibuprofen > back pain']],
  ['relieves', '', []],
])('%s in %j', async (name, text, expected) => {
  expect(pairs(await (await extractorFor([name])).extract(text))).toEqual(expected);
});

test('a fact has exact spans, the full name behind a pronoun, and its page', async () => {
  const text = '🙂 Maria Lopez is a poet. She was born in Łódź.';
  const [fact, ...rest] = await (await extractorFor(['born_in'])).extract({ id: 'a.pdf', text, pageStarts: [0, 26] });
  expect(rest).toEqual([]);
  expect(fact).toEqual({
    id: expect.stringMatching(/^[0-9a-f]{16}$/),
    document: 'a.pdf',
    relation: 'born_in',
    confidence: expect.toSatisfy((confidence) => confidence > 0.5 && confidence < 1),
    source: { method: 'reader', question: 'Where was Maria Lopez born?' },
    subject: {
      text: 'She',
      start: 26,
      end: 29,
      value: 'Maria Lopez',
      type: 'person',
      antecedent: { text: 'Maria Lopez', start: 3, end: 14 },
    },
    object: { text: 'Łódź', start: 42, end: 46, value: 'Łódź', type: 'place' },
    evidence: { text: 'She was born in Łódź.', start: 26, end: 47, page: 2 },
  });
});

test('facts do not depend on other relations or documents', async () => {
  const document = { id: 'b', text: 'Tom Reed, who founded Halcyon Labs, was born in Perth.' };
  const other = { id: 'a', text: 'Maria Lopez was born in Quito.' };
  const alone = await (await extractorFor(['born_in'], { threshold: 0 })).extract(document);
  const among = await collect(
    (await extractorFor(['founded_by', 'born_in'], { threshold: 0 })).stream([other, document]),
  );
  expect(alone).not.toEqual([]);
  expect(among.filter((fact) => fact.document === 'b' && fact.relation === 'born_in')).toEqual(alone);
});

test('with a list of entities, only those are asked about, by any alias', async () => {
  const extractor = await extractorFor(['born_in'], { entities: [{ name: 'Thomas Reed', aliases: ['zed'] }] });
  expect(pairs(await extractor.extract('Maria Lopez was born in Quito. We hear that zed was born in Perth.'))).toEqual([
    'Thomas Reed > Perth',
  ]);
});

test("a relation's own threshold comes first", async () => {
  const extractor = await createExtractor(
    { relations: { born_in: { ...RELATIONS.born_in, threshold: 1 } } },
    { reader, threshold: 0 },
  );
  expect(await extractor.extract('Tom Reed was born in Perth.')).toEqual([]);
});

test('a failing input gives its earlier facts first, and progress counts them', async () => {
  function* documents() {
    yield { id: 'a', text: 'Tom Reed was born in Perth.' };
    throw new Error('broken line');
  }
  const [facts, progress] = [[], []];
  const stream = (await extractorFor(['born_in'])).stream(documents(), { onProgress: (state) => progress.push(state) });
  await expect(async () => {
    for await (const fact of stream) facts.push(fact);
  }).rejects.toThrow('broken line');
  expect(pairs(facts)).toEqual(['Tom Reed > Perth']);
  expect(progress.at(-1)).toEqual({ documents: 1, sentences: 1, words: 6, facts: 1 });
});

test('an endless input is read only as far as needed, and stops when aborted', async () => {
  let taken = 0;
  function* documents() {
    for (;;) yield { id: String(taken++), text: 'Tom Reed was born in Perth.' };
  }
  const controller = new AbortController();
  const stream = (await extractorFor(['born_in'])).stream(documents(), {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(collect(stream)).rejects.toMatchObject({ name: 'AbortError' });
  expect(taken).toBeLessThan(50);
});
