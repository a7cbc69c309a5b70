import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from './built-cli.fixture.js';
import { checkFactOutput } from './fact-output.js';

const check = (name, format) => checkFactOutput({ out: join(project().folder, name), format });

test.each(['facts.xlsx', 'facts.json', 'report.html', 'facts.csv.gz'])('%s is not filled with JSON Lines', (name) =>
  expect(check(name)).rejects.toThrow(/\.jsonl, \.ndjson, \.csv or \.tsv.*--format/),
);

test.each([['facts.CSV'], ['facts.ndjson'], ['facts'], ['facts.txt', 'table']])('%s will do', (name, format) =>
  expect(check(name, format)).resolves.toBeUndefined(),
);
