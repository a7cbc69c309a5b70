import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../temporary-folder.fixture.js';
import { SCHEMA, testStore } from './store.fixture.js';

const TEXTS = { a: 'A|founder|X\nA|born|2009', b: 'B|founder|Y' };
const withRelations = (relations) => ({ schema: { relations: { ...SCHEMA.relations, ...relations } } });

test('only new or changed documents and relations are read', async () => {
  const { update } = await testStore();
  expect(await update(TEXTS)).toEqual(['a:founder,born', 'b:founder,born']);
  await update(TEXTS, { createExtractor: () => expect.unreachable() });
  expect(await update({ ...TEXTS, b: 'new', c: '' })).toEqual(['b:founder,born', 'c:founder,born']);
  expect(await update({ a: TEXTS.a }, withRelations({ boss: 'Who runs {subject}?' }))).toEqual(['a:boss']);
  expect(await update({ a: TEXTS.a }, withRelations({ born: 'When was {subject} born?' }))).toEqual([]);
  expect(await update({ a: TEXTS.a }, withRelations({ founder: 'Who made {subject}?' }))).toEqual(['a:founder']);
  expect(await update({ a: TEXTS.a }, { fingerprint: { model: 'other' } })).toEqual(['a:founder,born']);
});

test('changed text loses all its facts; other documents and relations keep theirs', async () => {
  const { update, triples } = await testStore();
  const schema = { relations: { founder: SCHEMA.relations.founder } };
  await update(TEXTS);
  await update({ a: TEXTS.a }, { schema });
  expect(await triples()).toEqual(['A|born|2009', 'A|founder|X', 'B|founder|Y']);
  await update({ a: 'A|founder|Z' }, { schema });
  expect(await triples()).toEqual(['A|founder|Z', 'B|founder|Y']);
});

test('a row gone from its file is removed, and rows of other files only by pruning', async () => {
  const { update, triples } = await testStore();
  await update(TEXTS, { source: '/one.csv' });
  await update({ c: 'C|founder|Z' }, { source: '/two.csv' });
  await update({ b: TEXTS.b }, { source: '/one.csv', prune: true, isInputComplete: () => false });
  expect(await triples()).toHaveLength(4);
  await update({ b: TEXTS.b }, { source: '/one.csv' });
  expect(await triples()).toEqual(['B|founder|Y', 'C|founder|Z']);
  await update({ b: TEXTS.b }, { source: '/one.csv', prune: true });
  expect(await triples()).toEqual(['B|founder|Y']);
});

test('a row does not replace one with the same id from another file', async () => {
  const { update, triples } = await testStore();
  const source = join(temporaryFolder(), 'one.csv');
  writeFileSync(source, '');
  await update({ 1: 'A|founder|X' }, { source });
  await update({ 1: 'B|founder|Y' }, { source: '/two.csv' });
  expect(await update({ 1: 'B|founder|Y' }, { source: '/two.csv' })).toEqual([]);
  expect(await triples()).toEqual(['A|founder|X', 'B|founder|Y']);
});

test('a run over some subjects leaves the facts of others, and repeats none', async () => {
  const { update, query } = await testStore();
  await update(TEXTS);
  const before = await query();
  await update(TEXTS, { scope: 'none', createExtractor: async () => ({ extract: async () => [], close() {} }) });
  await update(TEXTS, { scope: 'all' });
  expect(await query()).toEqual(before);
});

test('a failed run keeps what it had read', async () => {
  const { update } = await testStore();
  await expect(update({ ...TEXTS, c: 'fail' })).rejects.toThrow('failed');
  expect(await update({ ...TEXTS, c: 'mended' })).toEqual(['c:founder,born']);
});

test('any history of edits ends as one run over the final texts does', async () => {
  const name = fc.constantFrom('Nor', 'NOR', 'Nor Inc.', 'Nor Ltd', 'He', 'a"\0', '2009');
  const line = fc.tuple(name, fc.constantFrom('founder', 'born'), name).map((parts) => parts.join('|'));
  const texts = fc.dictionary(
    fc.constantFrom('a', 'b', '\0'),
    fc.array(line, { maxLength: 4 }).map((lines) => lines.join('\n')),
  );
  const edited = await testStore();
  for (const version of fc.sample(texts, { seed: 1, numRuns: 20 })) {
    const fresh = await testStore();
    await edited.update(version, { prune: true });
    await fresh.update(Object.fromEntries(Object.entries(version).reverse()));
    expect(await edited.query()).toEqual(await fresh.query());
    expect(await edited.query({ object: 'Nor' })).toEqual(await fresh.query({ object: 'Nor' }));
  }
});
