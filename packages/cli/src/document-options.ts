import type { Document } from '@askfacts/core';
import type { Command } from 'commander';

export interface DocumentFlags {
  readonly textColumn?: string;
  readonly idColumn?: string;
}

export function withDocumentOptions(command: Command): Command {
  return command
    .option('--text-column <name>', 'the column or JSON key that holds the text (default: text)')
    .option('--id-column <name>', "the column or JSON key that holds the document's id (default: id)");
}

/** A broken file or row is reported and fails the exit code, while the rest are still read. */
export async function* loadDocuments(
  inputs: readonly string[],
  { textColumn, idColumn }: DocumentFlags,
): AsyncGenerator<Document> {
  const { readDocuments } = await import('@askfacts/documents');
  yield* readDocuments(inputs, {
    textColumn,
    idColumn,
    onSkip: (path, reason) => console.error(`Skipped ${path}: ${reason}.`),
    onError(error) {
      console.error(error.message);
      process.exitCode = 1;
    },
  });
}
