import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Triple } from '@askfacts/core';
import { formatExactRow } from '@askfacts/io';

const MAIN = join(import.meta.dirname, '../../../packages/cli/src/main.ts');
const PRINT_USAGE = `data:text/javascript,import{isMainThread}from'node:worker_threads';if(isMainThread)process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

/** Runs `askfacts dataset` in a process of its own, with its messages shown. */
export function runDataset(args: readonly string[]): { seconds: number; megabytes: number } {
  const { status, stdout } = spawnSync(
    process.execPath,
    [...process.execArgv, '--import', PRINT_USAGE, MAIN, 'dataset', ...args],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  if (status !== 0) throw new Error(`askfacts dataset ended with status ${status}.`);
  const usage = JSON.parse(stdout.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

export async function inScratchFolder(use: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'askfacts-bench-'));
  await use(folder).finally(() => rm(folder, { recursive: true }));
}

export const FACTS_HEADER = 'subject,relation,object\n';

export function csvRows(facts: readonly Triple[]): string {
  return facts.map(({ subject, relation, object }) => formatExactRow([subject, relation, object])).join('');
}

export async function writeSchema(path: string, relations: Iterable<string>): Promise<void> {
  const entries = [...new Set(relations)].map((name) => [name, `What is the "${name}" of {subject}?`]);
  await writeFile(path, JSON.stringify({ relations: Object.fromEntries(entries) }));
}
