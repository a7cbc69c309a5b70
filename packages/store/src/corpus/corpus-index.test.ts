import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect } from '@askfacts/core';
import Database from 'libsql';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openCorpusIndex } from './corpus-index.js';

let store;
beforeEach(async () => void (store = await mkdtemp(join(tmpdir(), 'corpus-'))));
afterEach(() => rm(store, { recursive: true }));

const documents = [
  { id: 'a', text: 'Li Wen met Zoë Voss in Oslo.\0 😀' },
  { id: 'b', title: 'Zoë Voss', text: 'Zoë Voss builds lamps.' },
  { id: 'c', text: 'Voss is a town. Zoe is a name.' },
];
const ids = (found) => found.map(({ id }) => id);

test('finds whole phrases, the entity’s own document first, and grows across openings', async () => {
  const first = await openCorpusIndex(store);
  await first.add(documents.slice(0, 1));
  await first.close();
  const index = await openCorpusIndex(store, { create: false });
  expect(await index.add(documents)).toEqual({ added: 2, replaced: 0, unchanged: 1 });
  expect(ids(await index.search(['zoe voss'], 10))).toEqual(['b', 'a']);
  expect(ids(await index.search(['Zoë Voss'], 1))).toEqual(['b']);
  expect(ids(await index.search(['lamps', 'town'], 10)).sort()).toEqual(['b', 'c']);
  expect(await index.search(['lamps" OR "town', 'Vos*', '***', 'NOT'], 10)).toEqual([]);
  expect([await index.count([]), await index.count(['Voss']), await index.count(['Voss', 'Oslo'])]).toEqual([3, 3, 1]);
  expect(await collect(index.documents())).toEqual(documents);
  await index.close();
});

test('replaces a document only when told to, and keeps those before a fault', async () => {
  const index = await openCorpusIndex(store);
  await index.add(documents);
  const changed = { id: 'b', text: 'Kettles.' };
  await expect(index.add([{ id: 'd', text: 'New.' }, changed])).rejects.toThrow('different document with the id "b"');
  expect([await index.count([]), await index.count(['lamps'])]).toEqual([4, 1]);
  expect(await index.add([changed], { replace: true })).toMatchObject({ replaced: 1 });
  expect([await index.count(['kettles']), await index.count(['lamps'])]).toEqual([1, 0]);
  await index.close();
});

test('refuses a missing index and a newer one', async () => {
  await expect(openCorpusIndex(store, { create: false })).rejects.toThrow('askfacts index');
  await (await openCorpusIndex(store)).close();
  new Database(join(store, 'corpus/index.sqlite')).exec('PRAGMA user_version = 99');
  await expect(openCorpusIndex(store)).rejects.toThrow('upgrade askfacts');
});
