import { collect } from '@askfacts/core';
import { readTable } from '@askfacts/io';
import { Parser, Store } from 'n3';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { factAbout, fileOf, HOSTILE } from '../files.fixture.js';
import { exportFacts, formatNeo4jNodes, formatNeo4jRelationships } from './export-facts.js';

const entity = (id, name, type = 'person') => ({ id, name, type, aliases: [] });
const merged = (id, subject, relation, object) => ({
  id,
  subject,
  relation,
  object,
  confidence: 0.9,
  conflicts: [],
  evidence: [{ ...factAbout(subject.name, object.name), id, document: subject.name }],
});
const ada = entity('ada', 'Ada');
const facts = HOSTILE.map((text, at) => merged(`f${at}`, entity(`e${at}`, text), text, ada));

const textOf = async (chunks) => (await collect(chunks)).join('');
const column = async (chunks, heading) =>
  (await collect(readTable(fileOf('a.csv', await textOf(chunks)), { required: [heading] }))).map(
    ({ cells }) => cells[heading],
  );

test('CSV guards formulas', async () => {
  expect(await column(exportFacts(facts, 'csv'), 'subject')).toEqual([
    "'=1+1",
    "''=x",
    "'@SUM(A1)",
    ...HOSTILE.slice(3),
  ]);
});

test('wide CSV has a row an entity and a column a relation', async () => {
  const li = entity('li', 'Li');
  const some = [
    merged('1', ada, 'knows', li),
    merged('2', ada, 'knows', entity('bo', 'Bo')),
    merged('3', li, 'boss', ada),
  ];
  expect(await textOf(exportFacts(some, 'wide'))).toBe(
    'entity,entity_type,boss,knows\nAda,person,,Li | Bo\nLi,person,Ada,\n',
  );
});

test('Neo4j files name each node once, with its text unguarded', async () => {
  const names = await column(formatNeo4jNodes(facts), 'name');
  expect(names.sort()).toEqual(['Ada', ...HOSTILE.map((text) => text.replace('\n', ' '))].sort());
  expect(await column(formatNeo4jRelationships(facts), ':END_ID')).toEqual(HOSTILE.map(() => 'ada'));
});

test('Turtle leads from each triple to its evidence and document', async () => {
  const graph = new Store(new Parser().parse(await textOf(exportFacts(facts, 'turtle'))));
  const follow = (from, ending) =>
    graph.getQuads(from).find(({ predicate }) => predicate.value.endsWith(ending)).object;
  for (const [at, text] of HOSTILE.entries()) {
    const statement = `urn:askfacts:fact/f${at}`;
    const [subject, predicate, object] = ['#subject', '#predicate', '#object'].map((role) => follow(statement, role));
    const evidence = follow(statement, '#wasDerivedFrom');
    expect(graph.countQuads(subject, predicate, object)).toBe(1);
    expect(follow(evidence, '#value').value).toBe(`${text} employs Ada.`);
    for (const node of [subject, predicate, follow(evidence, '#wasQuotedFrom')])
      expect(follow(node, '#label').value).toBe(text);
  }
});

test('Turtle types dates and numbers', async () => {
  const dated = [merged('1', ada, 'born', entity('d', '2009-03', 'date'))];
  const turtle = await textOf(exportFacts(dated, 'turtle', { base: 'https://example.org/' }));
  expect(turtle).toContain('<https://example.org/relation/born> "2009-03"^^xsd:gYearMonth');
});

test('GraphML is well-formed and keeps its text', async () => {
  const texts = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => texts.push(text));
  parser
    .write(await textOf(exportFacts([...facts, merged('x', entity('x', 'a\u0001\uD800'), 'r', ada)], 'graphml')))
    .close();
  expect(texts).toEqual(expect.arrayContaining([...HOSTILE, 'a\uFFFD\uFFFD']));
});

test('the report highlights both sides and has only its own script', async () => {
  const html = await textOf(exportFacts(facts, 'html'));
  expect(html).toContain('<mark class="subject">=1+1</mark> employs <mark class="object">Ada</mark>.');
  expect(html.match(/<script/g)).toHaveLength(1);
  expect(html).toContain('8 facts about 8 subjects');
});
