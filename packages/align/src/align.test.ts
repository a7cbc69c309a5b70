import type { Document, KnowledgeRecord } from '@askfacts/core';
import { expect, test } from 'vitest';
import { align } from './align.js';
import type { AlignOptions } from './create-aligner.js';

const fact = (subject: string, relation: string, object: string) => ({ subject, relation, object });

async function rows(facts: KnowledgeRecord[], documents: Document[], options?: AlignOptions) {
  const { examples } = await align(facts, documents, options);
  return examples.map(({ relation, entity, sentence, answers }) => [relation, entity, sentence, ...answers]);
}

const FOUNDERS = [fact('Norlight', 'founder', 'Li Wen'), fact('Norlight', 'founder', 'Ada Voss')];
const BOTH = 'Ada Voss and Li Wen founded Norlight.';
const ONE = 'Li Wen left Norlight.';

test('takes the first sentence with both, and groups its answers', async () => {
  const documents = [{ id: 'Norlight', text: `Norlight makes lamps. Li Wen is an engineer. ${BOTH} ${ONE}` }];
  const first = ['founder', 'Norlight', BOTH, 'Ada Voss', 'Li Wen'];
  expect(await rows(FOUNDERS, documents)).toEqual([first]);
  expect(await rows(FOUNDERS, documents, { sentences: 'all' })).toEqual([
    first,
    ['founder', 'Norlight', ONE, 'Li Wen'],
  ]);
});

test('an example lists every known answer in its sentence', async () => {
  expect(await rows(FOUNDERS, [{ id: 'Norlight', text: `${ONE} ${BOTH}` }])).toEqual([
    ['founder', 'Norlight', ONE, 'Li Wen'],
    ['founder', 'Norlight', BOTH, 'Ada Voss', 'Li Wen'],
  ]);
});

test('rows that spell the subject differently make one example', async () => {
  const facts = [FOUNDERS[0]!, fact('NORLIGHT', 'founder', 'Ada Voss')];
  expect(await rows(facts, [{ id: 'Norlight', text: BOTH }])).toEqual([
    ['founder', 'Norlight', BOTH, 'Ada Voss', 'Li Wen'],
  ]);
});

test.each([
  ['Voss', 'Ind', 'Voss went to India.', []],
  ['Voss', 'York', 'Voss went to New York.', []],
  ['Oxford University', 'Oxford', 'Oxford University is old.', []],
  ['Oxford University', 'Oxford', 'Oxford University is in Oxford.', ['Oxford']],
  ['Voss', 'Tom Voss', 'Voss married Tom Voss.', ['Tom Voss']],
  ['Voss', 'Tom Voss', 'Tom Voss is a baker.', []],
  ['Voss', '1970-05-03', 'Voss was born on May 3rd, 1970.', ['May 3rd, 1970']],
  ['Norlight', '12500', 'Norlight has 12,500 staff.', ['12,500']],
])('%s and %s in %j', async (subject, object, text, answers) => {
  const { examples } = await align([fact(subject, 'r', object)], [{ id: subject, text }]);
  expect(examples.flatMap((example) => example.answers)).toEqual(answers);
});

test('an object inside a longer one is no answer', async () => {
  const facts = [fact('Voss', 'born_in', 'Lund'), fact('Voss', 'educated_at', 'Lund University')];
  const text = 'Voss went to Lund University.';
  expect(await rows(facts, [{ id: 'Voss', text }])).toEqual([['educated_at', 'Voss', text, 'Lund University']]);
});

test("matches through aliases, and leaves a namesake's article alone", async () => {
  const facts: KnowledgeRecord[] = [
    { id: 'Q1', name: 'Norlight', title: 'Norlight (firm)', aliases: ['NL Lamps'] },
    { id: 'Q2', name: 'United States', aliases: ['USA'] },
    { subject: 'Q1', relation: 'country', object: 'Q2', kind: 'entity' },
  ];
  const documents = [
    { id: '1', title: 'Norlight', text: 'Norlight is a film from the USA.' },
    { id: '2', title: 'Norlight (firm)', text: 'NL Lamps is in the USA.' },
  ];
  expect(await rows(facts, documents)).toEqual([['country', 'Norlight', 'NL Lamps is in the USA.', 'USA']]);
});

test.each([{ id: '9', title: 'ada voss' }, { id: 'Ada Voss', title: 'Profile' }, { id: 'people/Ada_Voss.txt' }])(
  'finds the document %j',
  async (names) => {
    expect(
      await rows([fact('Ada Voss', 'born_in', 'Lund')], [{ ...names, text: 'Ada Voss is from Lund.' }]),
    ).toHaveLength(1);
  },
);

test('looks in any document on request, once for each fact', async () => {
  const documents = ['a norlight for Li Wen', ONE, ONE].map((text, id) => ({ id: String(id), text }));
  expect(await rows(FOUNDERS, documents)).toEqual([]);
  const { examples, report } = await align([...FOUNDERS, fact('Sunbar', 'founder', 'Li Wen')], documents, {
    documents: 'any',
  });
  expect(examples).toMatchObject([{ document: '1', answers: ['Li Wen'] }]);
  expect(report).toMatchObject([{ facts: 3, aligned: 1, neverTogether: 1, subjectNotFound: 1 }]);
});

test('follows pronouns and short names on request', async () => {
  const facts = [fact('Ada Voss', 'born_in', 'Lund'), fact('Ada Voss', 'employer', 'Norlight')];
  const documents = [
    { id: 'Ada Voss', text: 'Ada Voss is an engineer. She was born in Lund. Voss works for Norlight.' },
  ];
  expect(await rows(facts, documents)).toEqual([]);
  expect(await rows(facts, documents, { pronouns: true })).toEqual([
    ['born_in', 'Ada Voss', 'She was born in Lund.', 'Lund'],
    ['employer', 'Ada Voss', 'Voss works for Norlight.', 'Norlight'],
  ]);
});

test('says why each fact was not aligned', async () => {
  const facts: KnowledgeRecord[] = [
    ...['Li Wen', 'Ada Voss', 'Tom Berg'].map((founder) => fact('Norlight', 'founder', founder)),
    ...['Norlight', 'Sunbar'].map((subject) => ({ ...fact(subject, 'founder', 'Q9'), kind: 'entity' as const })),
    fact('Sunbar', 'founder', 'Li Wen'),
    fact('Moonbar', 'founder', 'Li Wen'),
  ];
  const documents = [
    { id: 'Norlight', text: `${ONE} Ada Voss stayed.` },
    { id: 'Moonbar', text: 'Li Wen runs it.' },
  ];
  expect((await align(facts, documents)).report).toEqual([
    {
      relation: 'founder',
      facts: 7,
      aligned: 1,
      neverTogether: 1,
      objectNotFound: 1,
      subjectNotFound: 1,
      noDocument: 1,
      unnamed: 2,
    },
  ]);
});

test.each([
  ['Norlight Harbour hired Li Wen.', 0],
  ['Norlight CEO Li Wen spoke.', 1],
  ['At Norlight Li Wen makes lamps.', 1],
])('in any document, %j gives %i examples', async (text, count) => {
  expect(await rows(FOUNDERS, [{ id: 'news', text }], { documents: 'any' })).toHaveLength(count);
});

test("a page's number is not its subject", async () => {
  const document = { id: '1975', title: 'Ada Voss', text: 'She wrote in 1975 and 1976.' };
  expect(await rows([fact('1975', 'followed_by', '1976')], [document])).toEqual([]);
});
