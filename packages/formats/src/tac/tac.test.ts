import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { formatTacResponse, readTacKey, readTacQueries, readTacResponses } from './index.js';

const file = (text) => ({ name: 'f', bytes: [Buffer.from(text)] });

test('reads queries', async () => {
  const xml = `\n<?xml version="1.0"?><kbpslotfill>
    <query id="Q1"><name>Voss &amp;\n Wen</name><docid>D</docid><enttype>org</enttype></query>
    <query id="Q2"><name>Ada</name><enttype>PER</enttype><ignore>per:age per:title</ignore></query></kbpslotfill>`;
  expect(await readTacQueries(file(xml))).toEqual([
    { id: 'Q1', name: 'Voss & Wen', type: 'organization', ignore: [] },
    { id: 'Q2', name: 'Ada', type: 'person', ignore: ['per:age', 'per:title'] },
  ]);
});

test.each([
  ['<a>\n<query id="1"><name>A</name>\n<enttype>GPE</enttype></query></a>', 'f:2: the query "1" needs an <enttype>'],
  ['\n<a>\n<query id="1"><name>A</nam></query></a>', 'f:3: '],
  ['<a><query><name>A</name></query></a>', 'needs an id'],
  ['<a/>', 'no <query>'],
])('refuses the queries %j', (xml, message) => expect(readTacQueries(file(xml))).rejects.toThrow(message));

test('writes responses with inclusive ends and reads them back', async () => {
  const filler = {
    document: 'D',
    value: 'Oslo',
    span: { start: 5, end: 9 },
    justification: { start: 0, end: 10 },
    confidence: 0.5,
  };
  const responses = [
    { query: 'Q', slot: 'per:city_of_birth', filler },
    { query: 'Q', slot: 'per:age' },
  ];
  const text = responses.map((response) => formatTacResponse(response, 'run')).join('');
  expect(text).toBe('Q\tper:city_of_birth\trun\tD\tOslo\t5\t8\t0\t9\t0.5000\nQ\tper:age\trun\tNIL\n');
  expect(await collect(readTacResponses(file(text)))).toEqual(responses);
  await expect(collect(readTacResponses(file('\nQ,per:age,run,NIL')))).rejects.toThrow('f:2: a response needs');
});

test('reads a key', async () => {
  const key = '1\tQ:per:age\tD\t2\t7\t41\t\t\t1\t0-5\n2\tQ:per:title\tNIL\t1\t0\t\t\t\t1\t\n';
  expect(await collect(readTacKey(file(key)))).toEqual([
    { query: 'Q', slot: 'per:age', document: 'D', value: '41', judgement: 'redundant', equivalenceClass: 7 },
  ]);
  await expect(collect(readTacKey(file(key.replace('\t2\t', '\tC\t'))))).rejects.toThrow('f:1: "C" is not a judgement');
});
