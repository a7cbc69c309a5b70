import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readExample, runExample } from './readme-example.js';
import { readPackages, ROOT } from './workspace.js';

// Plain Node resolves the links to dist/, so this needs `npm run build`, which `npm test` runs first.
function projectWith(names) {
  const project = mkdtempSync(join(tmpdir(), 'askfacts-example-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const name of names) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return project;
}

test.for(readPackages())('the example in the README of $name runs', (manifest) => {
  const example = readExample(manifest);
  const commands = example.language === 'sh' ? ['.bin'] : [];
  const project = projectWith([...example.installs, ...Object.keys(manifest.peerDependencies ?? {}), ...commands]);
  expect(runExample(example, project)).toMatch(/\w/);
});
