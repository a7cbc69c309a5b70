import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { installedWith, readPackages } from './workspace.js';

const packages = readPackages();

function importedPackages(folder) {
  const names = readdirSync(join(folder, 'src'), { recursive: true })
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .flatMap((file) => ts.preProcessFile(readFileSync(join(folder, 'src', file), 'utf8'), true, true).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((specifier) => !specifier.startsWith('.') && !isBuiltin(specifier))
    .map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
  return [...new Set(names)].sort();
}

test.for(packages)('$name depends on exactly what it imports', ({ folder, dependencies, peerDependencies }) => {
  expect(Object.keys({ ...dependencies, ...peerDependencies }).sort()).toEqual(importedPackages(folder));
});

test.for(packages)('$name is public, and has the version of the others', ({ publishConfig, version }) => {
  expect(publishConfig).toEqual({ access: 'public' });
  expect(version).toBe(packages[0].version);
});

test('of the stages and the layers below them, only the reader brings in ONNX Runtime', () => {
  const withRuntime = packages
    .filter(({ nx }) => !nx.tags.includes('layer:composition') && !nx.tags.includes('layer:entry'))
    .map(({ name }) => name)
    .filter((name) => installedWith(name, packages).has('onnxruntime-node'));
  expect(withRuntime).toEqual(['@askfacts/reader']);
});

test('a dependency of a dependency counts as installed', () => {
  expect(installedWith('@askfacts/extract', packages)).toContain('onnxruntime-node');
});
