import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../built-cli.fixture.js';

const span = (text) => ({ text, start: 0, end: text.length, value: text, type: 'other' });
const fact = (subject, relation, object) =>
  JSON.stringify({
    id: '1',
    document: 'a.txt',
    relation,
    confidence: 0.9,
    source: { method: 'reader' },
    subject: span(subject),
    object: span(object),
    evidence: span(subject),
  });

test('scores facts against a table, and writes both reports', () => {
  const { folder, askfacts } = project({
    'gold.csv': 'Subject;Relation;Object\nAda;spouse;Li\nNorlight;founded;March 2009\nNorlight;ceo;Bo\n',
    'run.jsonl': [fact('Li', 'spouse', 'Ada'), fact('Norlight', 'founded', '2009-03')].join('\n'),
  });
  const { stdout } = askfacts(['evaluate', 'run.jsonl', '-g', 'gold.csv', '--report', 'r.html', '--report', 'r.json']);
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'facts', precision: 1, recall: 2 / 3, f1: 0.8 });
  expect(JSON.parse(readFileSync(join(folder, 'r.json'), 'utf8')).mistakes).toMatchObject([{ gold: ['Bo'] }]);
  expect(readFileSync(join(folder, 'r.html'), 'utf8')).toContain('<svg');
});

test('scores piped answers against zsRE rows and a baseline', () => {
  const { askfacts } = project({
    'gold.tsv': 'r\tWho made XXX?\tN\tAda made N.\tAda\nr\tWho made XXX?\tN\tN is big.\n',
    'old.jsonl': '{"answers":[]}\n{"answers":[]}\n',
  });
  const run = '{"answers":[{"text":"Ada","start":0,"end":3,"confidence":0.8}]}\n{"answers":[]}\n';
  const { stdout } = askfacts(['evaluate', '-', '--gold', 'gold.tsv', '--baseline', 'old.jsonl'], run);
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'answers', f1: 1, baseline: { difference: { f1: 1 } } });
});

test('a report does not replace another file', () => {
  const { askfacts } = project({ 'gold.csv': 'subject,relation,object\nA,b,C\n', 'index.html': '<!doctype html>' });
  const { status, stderr } = askfacts(['evaluate', '-', '--gold', 'gold.csv', '--report', 'index.html']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('--force')]);
});
