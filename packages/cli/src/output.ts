import { once } from 'node:events';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { AskfactsError } from '@askfacts/core';

/** Refuses an `--out` that would destroy a file, unless that file opens as this command's own output does. */
export async function checkOutput(path: string, ownOpening: RegExp, force = false): Promise<void> {
  const status = await stat(path).catch(() => undefined);
  if (status?.isDirectory())
    throw new AskfactsError('INVALID_OPTION', 'this is a folder. Give --out a file name.', { file: path });
  if (!status && !(await stat(dirname(path)).catch(() => undefined))) {
    throw new AskfactsError('NOT_FOUND', 'the folder for this file does not exist.', { file: path });
  }
  if (force || !status?.isFile() || status.size === 0) return;
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  if (ownOpening.test(buffer.toString('utf8', 0, bytesRead))) return;
  throw new AskfactsError(
    'INVALID_OPTION',
    'this file exists and is not earlier output. Choose another, or add --force to replace it.',
    { file: path },
  );
}

/**
 * Writes each piece as it comes, to the file or else to standard output, so that a failure keeps what came before it.
 * A failure before the first piece leaves an earlier file as it was.
 */
export async function writeOutput(pieces: Iterable<string> | AsyncIterable<string>, path?: string): Promise<void> {
  if (path === undefined) {
    for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    return;
  }
  let file: FileHandle | undefined;
  try {
    for await (const piece of pieces) await (file ??= await open(path, 'w')).writeFile(piece);
    file ??= await open(path, 'w');
  } finally {
    await file?.close();
  }
}
