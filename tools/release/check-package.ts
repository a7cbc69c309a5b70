import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { spawnSync } from 'node:child_process';
import { INSTALL, readExample, runExample } from './readme-example.js';
import { run } from './run.js';
import { installedWith, ROOT, type Package } from './workspace.js';

function filesUnder(folder: string, path: string): string[] {
  if (!statSync(join(folder, path)).isDirectory()) return [path];
  return readdirSync(join(folder, path)).flatMap((name) => filesUnder(folder, `${path}/${name}`));
}

/** The tarball holds all that `files` names, the README and the licence, and no test or fixture. */
export function checkContents({ folder, files }: Package, tarball: string): void {
  const packed = run(folder, 'tar', '-tzf', tarball).stdout.trim().split('\n');
  const wanted = ['package.json', 'README.md', 'LICENSE', ...files].flatMap((path) => filesUnder(folder, path));
  assert.deepEqual(packed.sort(), wanted.map((path) => `package/${path}`).sort());
  assert.deepEqual(
    packed.filter((path) => /\.test\.|fixture/.test(path)),
    [],
  );
}

export function checkNoCudaFiles(project: string): void {
  assert.equal(run(project, 'find', '.', '-name', '*onnxruntime_providers_cuda*').stdout, '');
}

/** Every entry point loads, and our declarations compile with nothing but the package's own dependencies. */
function checkEntryPoints({ name, exports = {} }: Package, project: string): void {
  const entries = Object.keys(exports).filter((entry) => !entry.endsWith('.json'));
  if (entries.length === 0) return;
  const code = entries.map((entry, i) => `export * as entry${i} from '${posix.join(name, entry)}';\n`).join('');
  writeFileSync(join(project, 'entries.mjs'), code);
  run(project, process.execPath, 'entries.mjs');

  writeFileSync(join(project, 'entries.mts'), code);
  const files = ['entries.mts', join(ROOT, 'node_modules/@types/node/index.d.ts')];
  const { stdout, error } = spawnSync(
    join(ROOT, 'node_modules/.bin/tsc'),
    ['--noEmit', '--strict', '--module', 'nodenext', '--pretty', 'false', ...files],
    { cwd: project, encoding: 'utf8' },
  );
  assert.ifError(error);
  // Faults in other people's declarations are not ours to mend.
  assert.deepEqual(stdout.match(/^(error|entries\.mts|node_modules\/@askfacts\/).*/gm), null);
}

/** Installs one package into an empty project, and runs its README's example there. */
export function checkInstalledAlone(published: Package, packages: readonly Package[], project: string): void {
  run(project, ...INSTALL, published.name);
  checkEntryPoints(published, project);
  checkNoCudaFiles(project);
  assert.equal(
    existsSync(join(project, 'node_modules/onnxruntime-node')),
    installedWith(published.name, packages).has('@askfacts/reader'),
    'ONNX Runtime should come with the reader, and only with it.',
  );

  const example = readExample(published);
  if (example.installs.length > 1) run(project, ...INSTALL, ...example.installs);
  assert.match(runExample(example, project), /\w/);
}
