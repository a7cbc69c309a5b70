import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collect, parseSchema } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { openFactStore } from '@askfacts/store';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { factOf, manyFacts, scratchFolder } from '../studio.fixture.js';
import { askDocument } from './ask-document.js';
import { openWorkspace } from './open-workspace.js';

const ALL = { search: '' };
const FOUNDED = { questions: 'Who founded {subject}?', subject: 'organization' };
const signal = new AbortController().signal;

let reader, paths;
beforeAll(async () => {
  reader = await createReader();
  vi.spyOn(reader, 'read');
});
afterAll(() => reader.close());
beforeEach(() => {
  const { folder, remove } = scratchFolder();
  paths = { store: join(folder, 'store'), schemaFile: join(folder, 'schema.yaml') };
  reader.read.mockClear();
  return remove;
});

async function open(options = {}) {
  const workspace = await openWorkspace(reader, { ...paths, ...options });
  onTestFinished(() => workspace.close());
  return workspace;
}

const triples = (facts) =>
  facts.map(({ subject, object }) => `${subject.value ?? subject.name}>${object.value ?? object.name}`);

test("shows the extractor's facts, and reads nothing again for a new name or threshold", async () => {
  const document = { id: 'a', text: 'Ada Voss founded Norlight Systems.' };
  const { draft, readings, table } = await open({ documents: [document], schema: { relations: { a: FOUNDED } } });
  await readings.read(document, draft.schema, { signal, onFacts() {} });
  const renamed = parseSchema({ relations: { b: { ...FOUNDED, threshold: 0.2 } } });
  const expected = await (await createExtractor(renamed, { reader })).extract(document);
  reader.read.mockClear();

  await draft.set(renamed);
  await readings.read(document, renamed, { signal, onFacts() {} });
  expect(triples(expected)).toEqual(['Norlight Systems>Ada Voss']);
  expect(table.select(ALL)).toEqual(expected);
  expect(reader.read).not.toHaveBeenCalled();

  await draft.set(parseSchema({ relations: { b: 'Who owns {subject}?' } }));
  expect([table.select(ALL), readings.unread(['a'])]).toEqual([[], ['a']]);
});

test("shows a store's facts and texts without reading, and changes only its marks", async () => {
  const fact = factOf('Norlight', 'founded_by', 'Ada Voss');
  const before = await openFactStore(paths.store);
  await before.putSchema(parseSchema({ relations: { founded_by: FOUNDED } }));
  await before.put(
    { id: 'a.txt', text: fact.evidence.text },
    [{ relation: 'founded_by', scope: '', fingerprint: '' }],
    [fact],
  );
  await before.close();

  const { draft, documents, readings, table, close } = await open();
  const onFacts = vi.fn();
  await readings.read(await documents.get('a.txt'), draft.schema, { signal, onFacts });
  expect(onFacts.mock.calls).toEqual([[[fact], 1]]);
  await table.mark(fact, 'right');
  await draft.set(parseSchema({ relations: { founded_by: 'Who owns {subject}?' } }));
  await close();

  const after = await openFactStore(paths.store);
  expect(await collect(after.query())).toMatchObject([{ mark: 'right', evidence: [fact] }]);
  expect((await after.schema()).relations.founded_by.questions).toEqual([FOUNDED.questions]);
  await after.close();
});

test('marks, added documents, unsaved relations and templates outlast a restart', async () => {
  const facts = [factOf('A', 'r', 'B'), factOf('A', 'r', 'C'), factOf('A', 'r', 'D')];
  const first = await open({ facts });
  await first.table.mark(facts[0], 'right');
  await first.table.mark(facts[1], 'wrong');
  await first.documents.add([{ id: 'a.txt', text: 'Pasted.' }]);
  await first.draft.set(parseSchema({ relations: { r: FOUNDED } }));
  await first.templates.add('r', ['Who set up x']);
  await first.close();

  const { table, documents, draft, templates } = await open({
    facts,
    documents: [{ id: 'a.txt', text: 'From a file.' }],
  });
  expect(table.summaries()).toMatchObject([{ name: 'r', facts: 3, right: 1, wrong: 1 }]);
  expect(triples(table.select({ ...ALL, mark: 'unmarked' }))).toEqual(['A>D']);
  expect((await documents.get('a.txt (2)')).text).toBe('Pasted.');
  expect(draft.state()).toMatchObject({ unsaved: true, schema: { relations: { r: {} } } });
  expect(await templates.list('r')).toEqual([{ template: 'Who set up {subject}?' }]);
  await expect(documents.get(paths.schemaFile)).rejects.toThrow('No document');
});

test('does not save over a file that has changed', async () => {
  const { draft } = await open({ schema: { relations: { r: FOUNDED } } });
  const theirs = 'relations:\n  theirs: Who is {subject}?\n';
  writeFileSync(paths.schemaFile, theirs);
  await expect(draft.save()).rejects.toThrow('has changed');
  expect(readFileSync(paths.schemaFile, 'utf8')).toBe(theirs);
  expect(Object.keys((await draft.revert()).schema.relations)).toEqual(['theirs']);
});

test('sorts numbers as numbers, and searches for words as they are typed', async () => {
  const { table } = await open({ facts: ['900', 'C++', '1250', 'abc'].map((object) => factOf('A', 'r', object)) });
  expect(triples(table.select(ALL, { by: 'object', descending: false }))).toEqual([
    'A>900',
    'A>1250',
    'A>abc',
    'A>C++',
  ]);
  expect(triples(table.select({ search: ' c++  A ' }))).toEqual(['A>C++']);
});

test('an entity page merges spellings, shows conflicts, and leaves out what is marked wrong', async () => {
  const facts = [
    factOf('Norlight', 'based_in', 'Oslo', 0.9, '1'),
    factOf('Norlight Inc.', 'based_in', 'Oslo', 0.8, '2'),
    factOf('Norlight', 'based_in', 'Bergen', 0.7, '3'),
    factOf('Solvik', 'supplies', 'Norlight', 0.6, '4'),
  ];
  const schema = { relations: { based_in: { questions: 'Where is {subject}?', single: true } } };
  const { statements, table } = await open({ facts, schema });
  const page = statements.entity('norlight');
  expect(page).toMatchObject({ total: 3, entities: [{ name: 'Norlight', aliases: ['Norlight Inc.'] }] });
  expect(statements.entity('Oslo').statements).toMatchObject([{ mentions: 2, conflicts: ['Bergen'] }]);
  await table.mark(facts[2], 'wrong');
  expect(statements.entity('Oslo').statements).toMatchObject([{ conflicts: [] }]);
  expect(triples(statements.graph(ALL).statements).sort()).toEqual(['Norlight>Oslo', 'Solvik>Norlight']);
});

test('a large graph is cut down, and says by how much', async () => {
  const facts = [...manyFacts(600)];
  const { statements } = await open({ facts });
  const { statements: shown, total } = statements.graph(ALL, 'Firm 7');
  expect([shown.length, total]).toEqual([50, new Set(facts.map(({ evidence }) => evidence.text)).size]);
  expect(triples(shown)).toEqual(
    expect.arrayContaining(triples(facts.filter(({ subject }) => subject.value === 'Firm 7'))),
  );
});

test('the answers to a plain question have offsets into the whole text', async () => {
  const text = `${'The weather was mild that year. '.repeat(21)}\n\n😀 Ada Voss founded Norlight.`;
  const events = await collect(askDocument(reader, 'Who founded Norlight?', text, {}));
  expect(events.flatMap(({ answers }) => answers).map(({ start, end }) => text.slice(start, end))).toEqual([
    'Ada Voss',
  ]);
});
