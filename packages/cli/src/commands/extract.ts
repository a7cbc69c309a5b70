import { Command } from 'commander';
import { withDocumentOptions, type DocumentFlags } from '../document-options.js';
import { withFactOutputOptions, type FactOutputFlags } from '../fact-output.js';
import { examples, probability } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';
import { withSchemaOptions, type SchemaFlags } from '../schema-options.js';
import { withStoreUpdateOptions, type StoreUpdateFlags } from '../store-options.js';

export interface ExtractFlags extends SchemaFlags, DocumentFlags, FactOutputFlags, ReaderFlags, StoreUpdateFlags {
  readonly entities?: string;
  readonly threshold?: number;
}

export function extractCommand(): Command {
  const command = new Command('extract')
    .description('find facts in documents')
    .argument('<inputs...>', 'files, folders, glob patterns, or - for standard input');
  withSchemaOptions(command)
    .option('-e, --entities <file>', 'ask only about these: one name a line, or a table of name, aliases and type')
    .option(
      '-t, --threshold <confidence>',
      'the least confidence of a fact, where its relation sets none',
      probability,
    );
  return withReaderOptions(withDocumentOptions(withStoreUpdateOptions(withFactOutputOptions(command))))
    .addHelpText(
      'after',
      examples(
        'askfacts extract news/ --ask "Who founded {subject}?"',
        'askfacts extract news/ --relations founded_by,spouse --out facts.csv',
        'askfacts extract articles.csv --text-column body --schema schema.yaml --out facts.jsonl',
        'askfacts extract news/ --schema schema.yaml --store kb',
        'echo "Ada Voss founded Norlight." | askfacts extract - --ask "Who founded {subject}?"',
      ),
    )
    .action(async (inputs: string[], flags: ExtractFlags) =>
      (await import('./extract-run.js')).runExtract(inputs, flags),
    );
}
