// Rehearses a release in a temporary copy of the working tree, then installs it in each documented way.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkContents, checkInstalledAlone, checkNoCudaFiles } from './check-package.js';
import { startLocalRegistry, type LocalRegistry } from './local-registry.js';
import { INSTALL } from './readme-example.js';
import { run } from './run.js';
import { readPackages, ROOT } from './workspace.js';

const TOOLS = ['verdaccio@~6.8.0', 'publint@^0.3.25', '@arethetypeswrong/core@^0.18.5'];

const work = mkdtempSync(join(tmpdir(), 'askfacts-release-'));
const clone = join(work, 'clone');

function emptyProject(npmrc = ''): string {
  const project = mkdtempSync(join(work, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
  writeFileSync(join(project, '.npmrc'), npmrc);
  return project;
}

/** Reports one check and carries on, as a run is too long to spend on one fault. */
function check(title: string, body: () => void): void {
  try {
    body();
    console.log(`ok    ${title}`);
  } catch (error) {
    console.log(`FAIL  ${title}\n${(error as Error).message}\n`);
    process.exitCode = 1;
  }
}

function checkInProject(title: string, npmrc: string, body: (project: string) => void): void {
  check(title, () => {
    const project = emptyProject(npmrc);
    body(project);
    rmSync(project, { recursive: true });
  });
}

function cloneWorkingTree(): void {
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').stdout.split('\0');
  for (const file of files) {
    if (file !== '' && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  }
  run(clone, 'git', 'init');
  run(clone, 'git', 'config', 'user.name', 'release check');
  run(clone, 'git', 'config', 'user.email', 'release-check@example.invalid');
  run(clone, 'git', 'add', '--all');
  run(clone, 'git', 'commit', '--message', 'Copy the working tree');
}

function release(registry: LocalRegistry): void {
  appendFileSync(join(clone, '.npmrc'), registry.npmrc);
  run(clone, 'npm', 'ci');
  const nx = join(clone, 'node_modules/.bin/nx');
  run(clone, nx, 'release', 'patch', '--first-release', '--skip-publish');
  run(clone, nx, 'release', 'publish', '--first-release', '--registry', registry.url);
}

function checkPublished(registry: LocalRegistry, tools: string): void {
  const packages = readPackages(clone);
  check(`nx release gives ${packages.length} packages one new version and one tag`, () => {
    const tag = run(clone, 'git', 'tag', '--points-at', 'HEAD').stdout.trim();
    assert.notEqual(tag, `v${readPackages()[0]?.version}`);
    for (const { version } of packages) assert.equal(`v${version}`, tag);
  });
  check('publint and arethetypeswrong find no fault', () => {
    cpSync(join(import.meta.dirname, 'lint-tarballs.js'), join(tools, 'lint-tarballs.mjs'));
    run(tools, process.execPath, 'lint-tarballs.mjs', ...packages.map(registry.tarballOf));
  });
  for (const published of packages) {
    checkInProject(`${published.name} installs alone and its example runs`, registry.npmrc, (project) => {
      checkContents(published, registry.tarballOf(published));
      checkInstalledAlone(published, packages, project);
    });
  }
}

function checkExtracts(project: string): void {
  checkNoCudaFiles(project);
  writeFileSync(join(project, 'a.txt'), 'Ada Voss founded Norlight in 2009.');
  const askfacts = join(project, 'node_modules/.bin/askfacts');
  const { stdout } = run(project, askfacts, 'extract', 'a.txt', '--ask', 'Who founded {subject}?');
  const { subject, object } = JSON.parse(stdout) as Record<string, { value: string }>;
  assert.deepEqual([subject?.value, object?.value], ['Norlight', 'Ada Voss']);
}

function checkWithoutRegistry(): void {
  checkInProject('the command line, installed from tarballs, extracts a fact', '', (project) => {
    const folder = join(work, 'tarballs');
    run(clone, 'npm', 'run', 'release:pack', '--', folder);
    run(project, ...INSTALL, ...readdirSync(folder).map((file) => join(folder, file)));
    checkExtracts(project);
  });
  checkInProject('the command line, installed from a git URL, extracts a fact', '', (project) => {
    run(project, 'npm', 'install', `git+${pathToFileURL(clone).href}`);
    checkExtracts(project);
  });
}

// `npm run` hands down this workspace's programs and settings, which a user's project would not have.
process.env.PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
  .join(delimiter);
delete process.env.npm_config_ignore_scripts;

console.log(`Working in ${work}, which is kept if a check fails.`);
cloneWorkingTree();
const tools = emptyProject();
run(tools, ...INSTALL, ...TOOLS);
const registry = await startLocalRegistry(tools);
try {
  release(registry);
  checkPublished(registry, tools);
} finally {
  registry.stop();
}
checkWithoutRegistry();
if (!process.exitCode) rmSync(work, { recursive: true });
