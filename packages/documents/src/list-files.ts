import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { fileError } from '@askfacts/io';
import { isDocumentFile, type SkipHandler } from './document-formats.js';

const UNSUPPORTED = 'not a supported kind of file';

const statIfAny = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

async function* walk(folder: string, onSkip: SkipHandler, visited: Set<string>): AsyncGenerator<string> {
  const real = await realpath(folder);
  if (visited.has(real)) return;
  visited.add(real);
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError(error, folder);
  });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? await statIfAny(path) : entry;
    // Word keeps a "~$" lock file beside each open document.
    if (/^(\.|~\$)/.test(entry.name)) onSkip(path, 'hidden');
    else if (!target) onSkip(path, 'a broken link');
    else if (target.isDirectory()) yield* walk(path, onSkip, visited);
    else if (target.isFile() && isDocumentFile(path)) yield path;
    else onSkip(path, UNSUPPORTED);
  }
}

async function expand(input: string, onSkip: SkipHandler): Promise<string[]> {
  if (input === '-') return [input];
  const found = await statIfAny(input);
  if (found && !found.isDirectory()) return [input];
  const paths: string[] = [];
  if (found) for await (const path of walk(input, onSkip, new Set())) paths.push(path);
  else if (/[*?[{]/.test(input)) {
    const { glob } = await import('tinyglobby');
    for (const path of (await glob(input, { absolute: resolve(input) === input, expandDirectories: false })).sort()) {
      // A pattern that spells out an extension names those files, as the shell would.
      if (isDocumentFile(path) || /\.\w+$/.test(input)) paths.push(path);
      else onSkip(path, UNSUPPORTED);
    }
  } else await stat(input).catch((error: unknown) => Promise.reject(fileError(error, input)));
  if (paths.length > 0) return paths;
  const message = found ? 'the folder has no documents of a supported kind.' : 'no document matches this pattern.';
  throw new AskfactsError('NOT_FOUND', message, { file: input });
}

/** The files that the inputs name, each once: in the order given, and sorted within a folder or pattern. */
export async function listFiles(inputs: readonly string[], onSkip: SkipHandler): Promise<string[]> {
  const files = new Map<string, string>();
  for (const input of inputs) {
    for (const path of await expand(input, onSkip)) {
      const key = resolve(path);
      if (!files.has(key)) files.set(key, path);
    }
  }
  return [...files.values()];
}
