import { resolve } from 'node:path';
import { AskfactsError, type SourcedDocument } from '@askfacts/core';
import { nameOf } from '@askfacts/io';
import { documentsOf, type FormatOptions, warnOfSkip } from './document-formats.js';
import { createIdNamer } from './id-namer.js';
import { listFiles } from './list-files.js';

export interface ReadDocumentsOptions extends FormatOptions {
  readonly signal?: AbortSignal;
}

/**
 * Streams the documents in files, folders, glob patterns and standard input (`-`).
 * An input that does not exist fails before any document is yielded.
 */
export async function* readDocuments(
  inputs: readonly string[],
  options: ReadDocumentsOptions = {},
): AsyncGenerator<SourcedDocument> {
  const { signal, onSkip = warnOfSkip, onError } = options;
  const uniqueId = createIdNamer();
  for (const path of await listFiles(inputs, onSkip)) {
    const origin = path === '-' ? {} : { source: resolve(path) };
    try {
      for await (const document of documentsOf(path, options)) {
        signal?.throwIfAborted();
        yield { ...document, id: uniqueId(document.id, nameOf(path)), ...origin };
      }
    } catch (error) {
      if (!onError || !(error instanceof AskfactsError)) throw error;
      onError(error);
    }
  }
}
