import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';

const NAMES = ['Ada Voss', 'Li Wen', 'Tom Berg', 'Eva Holm', 'Jon Dahl'];
const FILES = {
  'facts.csv': `Subject;Relation;Object\n${NAMES.map((name) => `${name};Born In;Lund\n${name};employer;Norlight\n`).join('')}Ada Voss;height;170\n`,
  'texts.jsonl': NAMES.map((id) => JSON.stringify({ id, text: `${id} was born in Lund. ${id} joined Norlight.` })).join(
    '\n',
  ),
  'schema.yaml': 'relations:\n  born_in: Where was {subject} born?\n  employer: Who employs {subject}?\n',
};
const ARGS = [
  'dataset',
  '--facts',
  'facts.csv',
  '--documents',
  'texts.jsonl',
  '--schema',
  'schema.yaml',
  '--out',
  'data',
];

const partsIn = (folder: string) =>
  ['train', 'dev', 'test'].map((part) => readFileSync(join(folder, 'data', `${part}.tsv`), 'utf8'));

test('a few facts fill three files, the same each time, and each relation is reported', () => {
  const { folder, askfacts } = project(FILES);
  const { stdout, stderr, status } = askfacts(ARGS);
  expect(status).toBe(0);
  expect(stderr).toContain('Left out 1 fact whose relation is not in the schema: height.');
  expect(jsonLines(stdout)).toMatchObject(
    ['born_in', 'employer'].map((relation) => ({ relation, facts: 5, aligned: 5, negatives: 5 })),
  );
  const parts = partsIn(folder);
  expect(parts.map((rows) => rows.split('\n').length - 1)).toEqual([12, 4, 4]);
  expect(parts.join('')).toContain('born_in\tWhere was XXX born?\tLi Wen\tLi Wen was born in Lund.\tLund\n');
  expect(parts.join('')).toContain('born_in\tWhere was XXX born?\tLi Wen\tLi Wen joined Norlight.\n');
  expect(askfacts(ARGS).status).toBe(0);
  expect(partsIn(folder)).toEqual(parts);
  expect(readdirSync(join(folder, 'data')).sort()).toEqual(['dev.tsv', 'test.tsv', 'train.tsv']);
});

test('says what to do when nothing aligns, and writes nothing', () => {
  const { folder, askfacts } = project({
    ...FILES,
    'texts.jsonl': '{"id": "news", "text": "Li Wen joined Norlight."}',
  });
  const { stderr, status } = askfacts(ARGS);
  expect([status, readdirSync(join(folder, 'data'))]).toEqual([1, []]);
  expect(stderr).toMatch(/No fact was found.* For 10 facts, no document .* Add --any-document/);
});

test("reads dumps, a broken one too, and finds Wikidata's properties in the catalogue", () => {
  const spouse = { mainsnak: { datavalue: { type: 'wikibase-entityid', value: { id: 'Q2' } } } };
  const entity = (id: string, value: string, claims = {}) =>
    JSON.stringify({ type: 'item', id, labels: { en: { value } }, claims });
  const { folder, askfacts } = project({
    'wikidata.json': `[\n${entity('Q1', 'Ada Voss', { P26: [spouse] })},\n${entity('Q2', 'Tom Berg')},\n{"type":`,
    'wiki.xml': `<mediawiki><page><title>Ada Voss</title><revision><text>'''Ada Voss''' wed [[Tom Berg]].</text></revision></page></mediawiki>`,
  });
  const { stderr, status } = askfacts([
    'dataset',
    '-f',
    'wikidata.json',
    '-d',
    'wiki.xml',
    '-r',
    'spouse',
    '-o',
    'data',
  ]);
  expect(status).toBe(0);
  expect(stderr).toContain('wikidata.json:4: the dump breaks off here. Its last complete record is Q2.');
  expect(stderr).toContain('dev.tsv: there are too few entities');
  expect(partsIn(folder)[0]).toMatch(/^spouse\t.*XXX.*\tAda Voss\tAda Voss wed Tom Berg\.\tTom Berg\n/);
});
