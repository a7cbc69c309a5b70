import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';

const SCHEMA = `relations:
  born_in: { questions: "Where was {subject} born?", subject: person, object: place, single: true }`;

test('a knowledge base is built, kept up to date, queried and exported', () => {
  const { folder, askfacts } = project({
    's.yaml': SCHEMA,
    'a.txt': 'Tom Reed was born in Perth. Tom Reed died in Leeds.',
    'b.html': '<p>Tom Reed was born in Sydney.<p>Ann Cole was born in Cork. Ann Cole died in Paris.',
  });
  const run = (line, ...more) => askfacts([...line.split(' '), ...more, '--store', 'kb']);
  const objects = (line) => jsonLines(run(line).stdout).map(({ object }) => object.name);
  const extract = 'extract a.txt b.html -s s.yaml -t 0.15';

  expect(run('extract missing.txt -s s.yaml').status).toBe(1);
  expect(existsSync(join(folder, 'kb'))).toBe(false);

  const [first, second] = [run(extract), run(extract)];
  expect(second.stdout).toBe(first.stdout);
  expect(second.stderr).toContain('0 read, 2 unchanged');
  expect(objects('query --conflicts').sort()).toEqual(['Perth', 'Sydney']);

  writeFileSync(join(folder, 'a.txt'), 'Tom Reed died in Leeds.');
  expect(run(extract).stderr).toContain('1 read, 1 unchanged');
  run('extract a.txt b.html -t 0.15 --subjects-where born_in=Cork --ask', 'Where did {subject} die?');
  expect(objects('query --relation where_did_die')).toEqual(['Paris']);

  expect(run('export -f wide -o s.yaml').stderr).toContain('--force');
  writeFileSync(join(folder, 'wide.csv'), 'entity,entity_type\n');
  run('export -f wide -o wide.csv');
  expect(readFileSync(join(folder, 'wide.csv'), 'utf8')).toBe(
    'entity,entity_type,born_in,where_did_die\nAnn Cole,person,Cork,Paris\nTom Reed,person,Sydney,\n',
  );
});
