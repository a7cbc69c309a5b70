import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { openFactStore, updateStore } from '@askfacts/store';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createMcpServer } from './create-mcp-server.js';

const DOCUMENTS = [
  { id: 'a.txt', text: 'Ada Voss founded Norlight Systems.' },
  { id: 'b.txt', text: 'Li Wen founded Solvik Group.' },
];
const schema = { relations: { founder: { questions: 'Who founded {subject}?', subject: 'organization' } } };

let reader;
beforeAll(async () => void (reader = await createReader()));
afterAll(() => reader.close());

async function connect(options = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1' });
  await createMcpServer({ reader, ...options }).connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  const call = async (name, input) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return isError ? content[0].text : structuredContent;
  };
  return { tools, call };
}

test('reads the text of a call', async () => {
  const { tools, call } = await connect();
  const { text } = DOCUMENTS[0];
  expect(tools).toEqual(['extract_facts', 'answer_question', 'list_relations']);
  expect((await call('list_relations', { search: 'founded' })).relations).toContainEqual({
    name: 'founded_by',
    question: expect.any(String),
  });
  expect(await call('extract_facts', { text, relations: [{ name: 'founded_by' }] })).toMatchObject({
    facts: [{ subject: 'Norlight Systems', relation: 'founded_by', object: 'Ada Voss', evidence: text }],
    more: false,
  });
  expect((await call('answer_question', { text, question: 'Who founded Norlight Systems?' })).answers).toMatchObject([
    { text: 'Ada Voss', start: 0, end: 8 },
  ]);
});

test('reads only the documents that it was given, and says when a list is cut', async () => {
  const { call } = await connect({ schema, documents: () => DOCUMENTS });
  expect(await call('list_documents', { limit: 1 })).toEqual({
    documents: [{ id: 'a.txt', characters: 34 }],
    more: true,
  });
  expect((await call('extract_facts', { document: 'b.txt' })).facts).toMatchObject([
    { relation: 'founder', object: 'Li Wen' },
  ]);
  expect(await call('extract_facts', { document: import.meta.filename })).toContain('There is no document');
});

test.each([
  [undefined, 'Give "relations"'],
  [[{ name: 'a', questions: ['Who founded it?'] }], 'has no {subject}'],
  [[{ name: 'fonded_by' }], 'founded_by'],
  [[{ name: 'spouse' }, { name: 'spouse' }], 'same name'],
])('explains what is wrong with the relations %j', async (relations, message) => {
  const { call } = await connect();
  expect(await call('extract_facts', { text: 'Text.', relations })).toContain(message);
});

test('queries a store, and leaves it free between calls', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-mcp-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { call } = await connect({ store: folder });
  expect(await call('query_facts', {})).toContain('no store here');

  const store = await openFactStore(folder);
  await collect(
    updateStore(store, DOCUMENTS, { schema, createExtractor: (wanted) => createExtractor(wanted, { reader }) }),
  );
  await store.close();
  const results = await Promise.all(['Ada Voss', 'Li Wen'].map((entity) => call('query_facts', { entity })));
  expect(results.map(({ facts }) => facts)).toMatchObject([
    [{ subject: 'Norlight Systems' }],
    [{ subject: 'Solvik Group' }],
  ]);
});
