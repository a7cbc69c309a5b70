import { extname } from 'node:path';
import { started, type Fact } from '@askfacts/core';
import { Option, type Command } from 'commander';
import { checkOutput, writeOutput } from './output.js';

const FORMATS = ['table', 'jsonl', 'csv', 'tsv'] as const;
const FACTS_OPENING = /^(\{"id":"[0-9a-f]{16}","document":|\ufeff?subject\W+relation\W+object\W+conf)/;

export interface FactOutputFlags {
  readonly out?: string;
  readonly format?: (typeof FORMATS)[number];
  readonly force?: boolean;
}

export function withFactOutputOptions(command: Command): Command {
  return command
    .option('-o, --out <file>', 'write here instead of to standard output')
    .addOption(
      new Option('-f, --format <format>', "default: by --out's extension; a table on a terminal; else jsonl").choices(
        FORMATS,
      ),
    )
    .option('--force', 'let --out replace a file that holds something other than facts');
}

/** Call before the work starts, so that a bad `--out` fails at once. */
export async function checkFactOutput({ out, force }: FactOutputFlags): Promise<void> {
  if (out !== undefined) await checkOutput(out, FACTS_OPENING, force);
}

export async function writeFacts(
  facts: Iterable<Fact> | AsyncIterable<Fact>,
  { out, format }: FactOutputFlags,
  relations?: readonly string[],
): Promise<void> {
  const byExtension = FORMATS.find((name) => `.${name}` === extname(out ?? '').toLowerCase());
  const chosen = format ?? byExtension ?? (out === undefined && process.stdout.isTTY ? 'table' : 'jsonl');
  // Not even a header is written if the input turns out to be missing.
  const flowing = await started(facts);
  const pieces =
    chosen === 'table'
      ? (await import('./fact-table.js')).factTable(flowing, relations)
      : (await import('@askfacts/formats')).formatFacts(flowing, chosen);
  await writeOutput(pieces, out);
}
