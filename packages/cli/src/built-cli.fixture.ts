import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../..');

/** A folder that holds `files`, and the built command line run inside it. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const askfacts = (args, input = '') =>
    spawnSync(process.execPath, [join(ROOT, 'packages/cli/bin/askfacts.js'), ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
  return { folder, askfacts };
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
