import { expect, test } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';

test('lists the relations that match, as rows or as a schema', () => {
  const { askfacts } = project();
  expect(jsonLines(askfacts(['relations', 'married', 'P112']).stdout)).toMatchObject([
    { name: 'spouse', wikidata: 'P26', symmetric: true },
    { name: 'founded_by' },
  ]);
  expect(askfacts(['relations', 'P112', '--yaml']).stdout).toMatch(/^relations:\n {2}founded_by:/);
});
