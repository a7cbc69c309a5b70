import { extname } from 'node:path';
import { AskfactsError, started, type Fact } from '@askfacts/core';
import { Option, type Command } from 'commander';
import { checkOutput, writeOutput } from './output.js';

const FORMATS = ['table', 'jsonl', 'csv', 'tsv'] as const;
type Format = (typeof FORMATS)[number];

const BY_EXTENSION: Readonly<Record<string, Format>> = {
  '': 'jsonl',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};
const FACTS_OPENING = /^(\{"id":"[0-9a-f]{16}","document":|\ufeff?subject\W+relation\W+object\W+conf)/;

export interface FactOutputFlags {
  readonly out?: string;
  readonly format?: Format;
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

function formatOf({ out, format }: FactOutputFlags): Format {
  if (out === undefined) return format ?? (process.stdout.isTTY ? 'table' : 'jsonl');
  const chosen = format ?? BY_EXTENSION[extname(out).toLowerCase()];
  if (chosen) return chosen;
  throw new AskfactsError(
    'INVALID_OPTION',
    'end the name in .jsonl, .ndjson, .csv or .tsv, or give --format.\n' +
      'A spreadsheet opens .csv. For a page or a graph, use `extract --store` and then `askfacts export`.',
    { file: out },
  );
}

/** Call before the work starts, so that a bad `--out` fails at once. */
export async function checkFactOutput(flags: FactOutputFlags): Promise<void> {
  if (flags.out === undefined) return;
  formatOf(flags);
  await checkOutput(flags.out, FACTS_OPENING, flags.force);
}

export async function writeFacts(
  facts: Iterable<Fact> | AsyncIterable<Fact>,
  flags: FactOutputFlags,
  relations?: readonly string[],
): Promise<void> {
  const chosen = formatOf(flags);
  // Not even a header is written if the input turns out to be missing.
  const flowing = await started(facts);
  const pieces =
    chosen === 'table'
      ? (await import('./fact-table.js')).factTable(flowing, relations)
      : (await import('@askfacts/formats')).formatFacts(flowing, chosen);
  await writeOutput(pieces, flags.out);
}
