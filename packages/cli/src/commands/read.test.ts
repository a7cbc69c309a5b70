import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project, ROOT } from '../built-cli.fixture.js';

test('gives one line for each row, up to a broken one', () => {
  const rows = readFileSync(join(ROOT, 'fixtures/examples.tsv'), 'utf8');
  const { stdout, stderr, status } = project({ 'rows.tsv': `${rows}two\tcells\n` }).askfacts(['read', 'rows.tsv']);
  expect(jsonLines(stdout)).toEqual([
    { answers: [{ text: 'Ada Voss', start: 0, end: 8, confidence: expect.any(Number) }] },
    { answers: [] },
    { answers: [{ text: 'Łódź', start: 21, end: 25, confidence: expect.any(Number) }] },
  ]);
  expect(stderr).toMatch(/^rows\.tsv:4: /);
  expect(status).toBe(1);
});
