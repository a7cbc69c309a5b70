import { AskfactsError, type Document } from '@askfacts/core';
import { nameOf } from '@askfacts/io';
import { documentsOf } from './document-formats.js';
import { listFiles, type SkipHandler } from './list-files.js';
import type { RowOptions } from './row-documents.js';

export interface ReadDocumentsOptions extends RowOptions {
  readonly signal?: AbortSignal;
  /** Told of each file in a folder or pattern that is not read. Default: a process warning. */
  readonly onSkip?: SkipHandler;
}

const warnOfSkip: SkipHandler = (path, reason) => process.emitWarning(`Skipped ${path}: ${reason}.`);

/** Gives a repeated id its file's name, and a number if that is not enough, so that each id names one text. */
function uniqueId(id: string, file: string, uses: Map<string, number>): string {
  let unique = id;
  if (uses.has(unique)) unique = `${file}#${id}`;
  const base = unique;
  while (uses.has(unique)) {
    const count = uses.get(base)! + 1;
    uses.set(base, count);
    unique = `${base}#${count}`;
  }
  uses.set(unique, 1);
  return unique;
}

/**
 * Streams the documents in files, folders, glob patterns and standard input (`-`).
 * An input that does not exist fails before any document is yielded.
 */
export async function* readDocuments(
  inputs: readonly string[],
  options: ReadDocumentsOptions = {},
): AsyncGenerator<Document> {
  const { signal, onSkip = warnOfSkip, onError } = options;
  const uses = new Map<string, number>();
  for (const path of await listFiles(inputs, onSkip)) {
    try {
      for await (const document of documentsOf(path, options)) {
        signal?.throwIfAborted();
        yield { ...document, id: uniqueId(document.id, nameOf(path), uses) };
      }
    } catch (error) {
      if (!onError || !(error instanceof AskfactsError)) throw error;
      onError(error);
    }
  }
}
