import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project, ROOT } from '../built-cli.fixture.js';

const ASK = ['--ask', 'Where was {subject} born?'];
const TEXT = 'Tom Reed was born in Perth.';
const triples = (output) =>
  jsonLines(output).map(({ subject, relation, object }) => `${subject.value} ${relation} ${object.value}`);

test('the example of `npm start` gives its facts and no others', () => {
  const { stdout, stderr, status } = project().askfacts([
    'extract',
    join(ROOT, 'fixtures/documents'),
    '-s',
    join(ROOT, 'fixtures/schema.yaml'),
  ]);
  expect(triples(stdout)).toEqual([
    'Ada Voss born_in Łódź',
    'Ada Voss born_on 1975-02-14',
    'Ada Voss studied_at University of Edinburgh',
    'Norlight founded_by Ada Voss',
    'Norlight founded_by Li Wen',
    'Norlight founded_on 2009-03',
    'Norlight headquarters Trondheim, Norway',
    'Norlight employees 1250',
    'Norlight acquired Brightwell Optics',
  ]);
  expect(stderr).toMatch(/9 facts from 2 documents/);
  expect(status).toBe(0);
});

test('standard input, one question', () => {
  expect(triples(project().askfacts(['extract', '-', ...ASK], TEXT).stdout)).toEqual(['Tom Reed where_was_born Perth']);
});

test('a broken line is named and fails the run, and the facts around it are kept', () => {
  const line = (id) => JSON.stringify({ id, text: TEXT });
  const { folder, askfacts } = project({ 'in.jsonl': `${line('a')}\n{"id": "b", \n${line('c')}\n` });
  const { stderr, status } = askfacts(['extract', 'in.jsonl', ...ASK, '--out', 'facts.jsonl']);
  expect(stderr).toMatch(/^in\.jsonl:2: /);
  expect(status).toBe(1);
  expect(jsonLines(readFileSync(join(folder, 'facts.jsonl'), 'utf8')).map(({ document }) => document)).toEqual([
    'a',
    'c',
  ]);
});

test('--out takes its format from the name and replaces earlier facts, but no other file, and not on a failure', () => {
  const table = `key;body\nk1;${TEXT}\n`;
  const { folder, askfacts } = project({
    'in.csv': table,
    'facts.csv': 'subject,relation,object,confidence,evidence\nold',
  });
  const content = (name) => readFileSync(join(folder, name), 'utf8');
  const run = (input, out) =>
    askfacts(['extract', input, ...ASK, '--text-column', 'body', '--id-column', 'key', '--out', out]);
  expect(run('in.csv', 'in.csv').stderr).toMatch(/exists and is not earlier output/);
  expect(content('in.csv')).toBe(table);
  expect(run('missing.csv', 'facts.csv').status).toBe(1);
  expect(content('facts.csv')).toMatch(/old$/);
  expect(run('in.csv', 'facts.csv').status).toBe(0);
  expect(content('facts.csv')).toMatch(/^subject,.*\r?\nTom Reed,where_was_born,Perth,.*,k1,/);
});

test.each([
  [['a.txt', '--schema', 'bad.yaml'], /^bad\.yaml:3: relation "b": the question "Who is it\?" has no/],
  [['nothing.txt', ...ASK], /^nothing\.txt: /],
  [['a.txt'], /Say what to look for/],
  [['a.txt', ...ASK, '--threshold', '70'], /from 0 to 1/],
  [['a.txt', ...ASK, '--model', 'no such model'], /neither a folder nor a hub name/],
])('extract %j is refused', (args, message) => {
  const { askfacts } = project({ 'a.txt': TEXT, 'bad.yaml': 'relations:\n  a: Who is {subject}?\n  b: Who is it?\n' });
  expect(askfacts(['extract', ...args])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
