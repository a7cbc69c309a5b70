import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { testStore } from './store.fixture.js';

test('mentions merge across documents, and different sentences raise the confidence', async () => {
  const { update, query } = await testStore();
  await update({
    a: 'Norlight|founder|Ada Voss|in a shed',
    b: 'Norlight, Inc.|founder|Ada M. Voss|say the papers',
    c: 'Norlight|born|2009',
  });
  const [fact, ...others] = await query({ relations: ['founder'] });
  expect(others).toEqual([]);
  expect(fact.subject).toMatchObject({ name: 'Norlight', aliases: ['Norlight, Inc.'] });
  expect(fact.evidence.map(({ document }) => document)).toEqual(['a', 'b']);
  expect(fact.confidence).toBe(0.84);
});

test('copies of a sentence are all kept, and do not raise the confidence', async () => {
  const { update, query } = await testStore();
  const sentence = 'Norlight|founder|Ada Voss|in a small shed near the harbour';
  await update({
    a: sentence,
    b: `${sentence}, the agency said on a wet Monday`,
    c: sentence.replace('small', 'SMALL red'),
  });
  expect(await query()).toMatchObject([{ confidence: 0.6, evidence: { length: 3 } }]);
});

test.each([
  ['He|born|1950', 'He|born|1960'],
  ['the company|born|1950', 'the company|born|1960'],
  ['George W. Bush|born|1946', 'George H. W. Bush|born|1924'],
  ['Merck & Co.|born|1891', 'Merck KGaA|born|1668'],
  ['Jordan|born|1963||person', 'Jordan|born|1946||place'],
])('%s and %s stay apart', async (a, b) => {
  const { update, query } = await testStore();
  await update({ a, b });
  const facts = await query();
  expect(new Set(facts.map(({ subject }) => subject.id)).size).toBe(2);
  expect(facts.flatMap(({ conflicts }) => conflicts)).toEqual([]);
});

test('conflicts are shown in a single relation only, and a finer date is none', async () => {
  const { update, query } = await testStore();
  await update({
    a: 'A|born|2009\nA|born|2009-03\nA|born|2010\nA|founder|X\nA|founder|Y\nB|born|1999\nB|born|1999-01',
  });
  const facts = await query({ conflicts: true });
  expect(facts.map(({ object, conflicts }) => [object.name, conflicts])).toEqual([
    ['2009', ['2010']],
    ['2009-03', ['2010']],
    ['2010', ['2009', '2009-03']],
  ]);
});

test('filters', async () => {
  const { store, update, triples } = await testStore();
  await update({
    a: 'Norlight|founder|Ada\nNorlight|born|2009|by the sea',
    b: 'Ada|born|1970\nNorlight Two|founder|Li\nIt|founder|Ada',
  });
  expect(await triples({ subject: 'NORLIGHT' })).toEqual(['Norlight|born|2009', 'Norlight|founder|Ada']);
  expect(await triples({ object: 'li' })).toEqual(['Norlight Two|founder|Li']);
  expect(await triples({ entity: 'Ada' })).toEqual(['Ada|born|1970', 'It|founder|Ada', 'Norlight|founder|Ada']);
  expect(await triples({ document: 'b', relations: ['born'] })).toEqual(['Ada|born|1970']);
  expect(await triples({ search: 'THE SEA' })).toEqual(['Norlight|born|2009']);
  expect(await triples({ where: [{ relation: 'founder', object: 'Ada' }], relations: ['born'] })).toEqual([
    'Norlight|born|2009',
  ]);
  expect(await triples({ minConfidence: 0.7 })).toEqual([]);
  expect(await triples({ limit: 2 })).toHaveLength(2);
  expect(await store.subjectsWhere([{ relation: 'founder', object: 'Ada' }])).toEqual([
    { name: 'Norlight', type: 'organization', aliases: [] },
  ]);
  await expect(triples({ relations: ['fonder'] })).rejects.toThrow('It has: born, founder.');
});

test('marks settle conflicts, and outlive closing and re-reading', async () => {
  const first = await testStore();
  const texts = { a: 'A|born|2009\nA|born|2010', copy: 'A|born|2010' };
  await first.update(texts);
  const [right, wrong] = await first.store.factsOf('a');
  await first.store.mark(right, 'right');
  await first.store.mark(wrong, 'wrong');
  await first.store.close();

  const { store, update, query, triples } = await testStore(first.folder);
  await update(texts, { fingerprint: 'another model' });
  expect(await query()).toMatchObject([{ object: { name: '2009' }, mark: 'right', confidence: 1, conflicts: [] }]);
  expect(await triples({ includeWrong: true })).toHaveLength(2);
  await store.mark(wrong, undefined);
  expect(await triples({ conflicts: true })).toHaveLength(2);

  await update({ a: 'A|born|2009|is false' });
  expect((await store.factsOf('a'))[0].mark).toBeUndefined();
  expect(await collect(store.marks())).toEqual([{ ...right, mark: 'right' }]);
});
