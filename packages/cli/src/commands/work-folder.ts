import { renameSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { KnowledgeBase } from '@askfacts/core';
import { openKnowledgeBase } from '@askfacts/store';

/** The facts go to disk, since a dump has more than memory holds; so does output, which replaces earlier files only when complete. */
export async function inWorkFolder<Result>(
  parent: string,
  use: (folder: string, facts: KnowledgeBase) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(parent, '.askfacts-'));
  function remove(): void {
    // Once the folder has moved, the database's threads can put no new files in it.
    renameSync(folder, `${folder}~`);
    rmSync(`${folder}~`, { recursive: true, force: true });
  }
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  process.once('exit', remove);
  const facts = await openKnowledgeBase(folder);
  return use(folder, facts).finally(() => facts.close());
}
