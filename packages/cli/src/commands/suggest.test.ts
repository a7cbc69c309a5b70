import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';

test('finds examples for known facts in documents, and writes a schema', () => {
  const { folder, askfacts } = project({
    'facts.csv':
      'subject,relation,object\nNorlight,audited by,Mary Jones\nOptika,audited by,John Smith\nOptika,height,3\n',
    'news.txt': 'Norlight is audited by Mary Jones. Since 2020, John Smith has audited Optika.',
  });
  const { stdout, stderr } = askfacts([
    'suggest',
    '--facts',
    'facts.csv',
    '--documents',
    'news.txt',
    '--out',
    's.yaml',
  ]);
  expect(jsonLines(stdout)[0]).toMatchObject({ template: 'Who audited {subject}?', right: 2, asked: 2 });
  expect(stderr).toContain('Skipped height');
  expect(readFileSync(join(folder, 's.yaml'), 'utf8')).toContain('Who audited {subject}?');
});
