import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, project, ROOT } from '../built-cli.fixture.js';

const example = (name) => join(ROOT, 'fixtures/examples/release-notes', name);

test('the release notes of docs/examples.md give their facts, under the listed names', () => {
  const { stdout, status } = project().askfacts([
    'extract',
    example('documents'),
    '--schema',
    example('schema.yaml'),
    '--entities',
    example('entities.csv'),
  ]);
  const facts = jsonLines(stdout).map(({ subject, relation, object }) => [subject.value, relation, object.value]);
  expect(facts).toEqual(
    expect.arrayContaining([
      ['Quillbase 3.2', 'released_on', '2025-05-14'],
      ['Quillbase 3.2', 'requires', 'Python 3.10'], // "It requires"
      ['Pixelforge 1.8', 'requires', 'libvips'], // by its alias
      ['Ternway 2.0', 'supports', 'Kubernetes'], // a link's text
    ]),
  );
  expect(facts).not.toContainEqual(['Ternway 2.0', 'supports', 'Solaris']); // "no longer supports"
  expect(status).toBe(0);
});
