import type { Reader } from '@askfacts/core';
import { createReader, type Precision } from '@askfacts/reader';
import { Option, type Command } from 'commander';
import { wholeNumber } from './options.js';
import { modelProgress } from './progress.js';

export interface ReaderFlags {
  readonly model?: string;
  readonly precision?: Precision;
  readonly threads?: number;
}

export function withReaderOptions(command: Command): Command {
  return command
    .option(
      '--model <name or folder>',
      'a BERT or RoBERTa question-answering model (default: deepset/tinyroberta-squad2)',
    )
    .addOption(new Option('--precision <kind>', "the model's arithmetic (default: int8)").choices(['int8', 'fp32']))
    .option('--threads <count>', 'threads for the model (default: one for each core, up to 8)', wholeNumber);
}

/** Opens the reader, showing progress if the model has to be fetched first. */
export async function openReader({ model, precision, threads }: ReaderFlags): Promise<Reader> {
  const progress = modelProgress();
  try {
    return await createReader({ model, precision, threads, onProgress: progress.update });
  } finally {
    progress.clear();
  }
}

/** A reader that opens at its first question, so that a mistake in the input is told before any model is fetched. */
export function lazyReader(flags: ReaderFlags): Reader {
  let opening: Promise<Reader> | undefined;
  return {
    read: async (queries, options) =>
      queries.length === 0 ? [] : (await (opening ??= openReader(flags))).read(queries, options),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}
