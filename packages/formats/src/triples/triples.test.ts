import { collect, namesOf, objectNames, toKnowledgeBase } from '@askfacts/core';
import { expect, test } from 'vitest';
import { readRdf, readTripleLines, readTripleTable, readWikiReading } from './index.js';

const file = (name: string, text: string) => ({ name, bytes: [Buffer.from(text)] });
const FACT = { subject: 'Norlight', relation: 'based_in', object: 'Austin, Texas' };

test.each([
  ['a.csv', 'subject,relation,object\nNorlight,based_in,"Austin, Texas"\n'],
  ['a.csv', '\ufeffOur facts;;\r\n\r\nObject;Subject;Predicate\r\nAustin,\u00a0Texas ; Norlight;based_in\r\n;;\r\n'],
  ['a.tsv', 'subject\trelation\tobject\tnote\nNorlight\tbased_in\tAustin, Texas\tsure\n'],
])('reads the table %s %j', async (name, text) => {
  expect(await collect(readTripleTable(file(name, text)))).toEqual([FACT]);
});

test('names the row that lacks a cell', async () => {
  const table = readTripleTable(file('a.csv', 'subject,relation,object\nNorlight,based_in,\n'));
  await expect(collect(table)).rejects.toThrow('a.csv:2: the fact has no object');
});

test('reads JSON Lines, plain or as extracted', async () => {
  const lines = [FACT, { ...FACT, subject: { text: 'it', value: 'Norlight' } }].map((fact) => JSON.stringify(fact));
  expect(await collect(readTripleLines(file('a.jsonl', lines.join('\n'))))).toEqual([FACT, FACT]);
});

test('reads Turtle, with labels wherever they stand', async () => {
  const turtle = `@prefix : <http://example.org/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
    :n1 :founder :Ada_Voss, :LiWen, [] ; :staff 1.25e4 ; :founded "2009-03-01T00:00:00Z"^^xsd:dateTime ;
      :opened "2010-05:00"^^xsd:gYear ; :motto """Let there
be light"""@en-GB, "Licht"@de ;
      <http://www.w3.org/2000/01/rdf-schema#label> "Nordlicht"@de, "Norlight"@en .`;
  const facts = await toKnowledgeBase(readRdf(file('a.ttl', turtle)));
  const [norlight] = await facts.byAlias('Norlight');
  expect(namesOf(norlight!)[0]).toBe('Norlight');
  const triples = await facts.bySubject(norlight!.id);
  const read = await Promise.all(
    triples.map(async (triple) => [triple.relation, ...(await objectNames(facts, triple))]),
  );
  expect(read).toEqual([
    ['founder', 'Ada Voss'],
    ['founder', 'Li Wen', 'LiWen'],
    ['founder'],
    ['staff', '12500'],
    ['founded', '2009-03-01'],
    ['opened', '2010'],
    ['motto', 'Let there\nbe light'],
  ]);
});

test("reads Wikidata's N-Triples, and gives the statements before a fault", async () => {
  const [one, two] = ['Q1', 'Q2'].map((id) => `http://www.wikidata.org/entity/${id}`);
  const text = `<${one}> <http://www.wikidata.org/prop/direct/P26> <${two}> .
<${one}> <http://www.wikidata.org/prop/P26> <http://www.wikidata.org/entity/statement/1> .
<https://en.wikipedia.org/wiki/Ada_V%C3%B6ss> <http://schema.org/about> <${one}> .
<${one}> <http://www.wiki`;
  const records: unknown[] = [];
  const reading = async () => {
    for await (const record of readRdf(file('a.nt', text))) records.push(record);
  };
  await expect(reading()).rejects.toThrow('a.nt:4: this is not valid Turtle or N-Triples');
  expect(records).toEqual([
    { id: one },
    { id: two },
    { subject: one, relation: 'P26', object: two, kind: 'entity' },
    { id: one, title: 'Ada Vöss' },
  ]);
});

test('reads WikiReading, whose subject opens the article', async () => {
  const instance = {
    string_sequence: ['Ada', 'Voss', '(', '1970', ')', 'is', 'an', 'engineer', '.', 'Life'],
    break_levels: [0, 1, 1, 0, 0, 1, 1, 1, 0, 4],
    question_string_sequence: ['field', 'of', 'work'],
    raw_answers: ['optics', 'lighting'],
  };
  expect(await collect(readWikiReading(file('a.json', JSON.stringify(instance))))).toEqual([
    {
      document: { id: 'a.json#1', title: 'Ada Voss', text: 'Ada Voss (1970) is an engineer.\n\nLife' },
      triples: ['optics', 'lighting'].map((object) => ({ subject: 'Ada Voss', relation: 'field of work', object })),
    },
  ]);
  await expect(collect(readWikiReading(file('a.json', '{}')))).rejects.toThrow('a.json:1: a WikiReading instance');
});
