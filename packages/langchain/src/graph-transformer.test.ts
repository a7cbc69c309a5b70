import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createReader } from '@askfacts/reader';
import { Document } from '@langchain/core/documents';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AskfactsGraphTransformer } from './graph-transformer.js';

const documents = ['Ada Voss founded Norlight Systems. Ada Voss founded Norlight Systems.', ''].map(
  (pageContent) => new Document({ pageContent, metadata: { source: 'news' } }),
);

let reader;
beforeAll(async () => void (reader = await createReader()));
afterAll(() => reader.close());

const convert = (options) => new AskfactsGraphTransformer({ reader, ...options }).convertToGraphDocuments(documents);

test("its results have LangChain's types", () => {
  const { status, stdout } = spawnSync('npx tsc -p tsconfig.test.json', {
    cwd: dirname(import.meta.dirname),
    shell: true,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});

test("gives one graph a document, which LangChain's Neo4jGraph takes", async () => {
  const graphs = await convert({ allowedRelationships: ['Founded by'], allowedNodes: ['person', 'Company'] });
  expect(graphs.map(({ source }) => source)).toEqual(documents);
  expect(graphs.map(({ nodes, relationships }) => [nodes.length, relationships.length])).toEqual([
    [2, 1],
    [0, 0],
  ]);

  // The package's index needs an optional peer, which this one file does not.
  const folder = dirname(createRequire(import.meta.url).resolve('@langchain/neo4j/package.json'));
  const { Neo4jGraph } = await import(join(folder, 'dist/graphs/neo4j_graph.js'));
  const sent = [];
  await Neo4jGraph.prototype.addGraphDocuments.call({ query: (_, { data }) => sent.push(data) }, graphs.slice(0, 1));
  expect(sent).toMatchObject([
    [
      { id: 'Norlight Systems', type: 'Company' },
      { id: 'Ada Voss', type: 'Person' },
    ],
    [
      {
        source: 'Norlight Systems',
        target: 'Ada Voss',
        type: 'FOUNDED_BY',
        properties: { evidence: 'Ada Voss founded Norlight Systems.' },
      },
    ],
  ]);
});

test('takes questions, and drops nodes that are not allowed unless told otherwise', async () => {
  const options = {
    relations: { started_by: { questions: 'Who founded {subject}?', subject: 'organization' } },
    allowedNodes: ['Person'],
  };
  expect((await convert(options))[0]).toMatchObject({ nodes: [], relationships: [] });
  expect((await convert({ ...options, strictMode: false }))[0].relationships).toMatchObject([
    { type: 'STARTED_BY', source: { type: 'Organization' } },
  ]);
});

test.each([
  [{}, 'Say what to look for'],
  [{ allowedRelationships: ['FROBNICATES'] }, 'relations: { FROBNICATES:'],
  [{ allowedRelationships: ['SPOUSE'], allowedNodes: ['Movie'] }, '"Movie" is no type'],
])('refuses %j', (options, message) => expect(() => new AskfactsGraphTransformer(options)).toThrow(message));
