import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';

test("people's questions go through both phases into a schema", () => {
  const rows = Array.from({ length: 100 }, (_, index) => `made_by,Firm${index},Zoë,Zoë made Firm${index}.\n`);
  const { folder, askfacts } = project({ 'examples.csv': `relation,subject,object,sentence\n${rows.join('')}` });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const fillIn = (name, blank, filled) => writeFileSync(join(folder, name), read(name).replaceAll(blank, filled));
  const collect = ['querify', 'collect', 'examples.csv', '--out', 'write.csv'];

  expect(askfacts(collect).stderr).toContain('18 tasks');
  fillIn('write.csv', ',,,\n', ',Who made X?,,\n');
  expect(askfacts(collect).stderr).toContain('--force');
  askfacts(['querify', 'verify', 'examples.csv', '--collected', 'write.csv', '--export', 'check.csv']);
  fillIn('check.csv', ',,made_by', ',Zoë,made_by');
  const { stdout } = askfacts(['querify', 'verify', 'examples.csv', '--answers', 'check.csv', '--out', 'schema.yaml']);
  expect(jsonLines(stdout)).toMatchObject([{ right: 10, asked: 10, passed: true }]);
  expect(read('schema.yaml')).toContain('made_by: Who made {subject}?');
});
