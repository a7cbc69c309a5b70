import { Command } from 'commander';
import { withDocumentOptions, type DocumentFlags } from '../document-options.js';
import { withListenOptions, type ListenFlags } from '../listen-options.js';
import { examples } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';
import { withSchemaOptions, type SchemaFlags } from '../schema-options.js';

export interface StudioFlags extends SchemaFlags, DocumentFlags, ListenFlags, ReaderFlags {
  readonly store: string;
  readonly facts?: string;
  readonly examples?: string;
}

export function studioCommand(): Command {
  const command = new Command('studio')
    .description('try questions and check facts in a local web page')
    .argument('[inputs...]', 'files, folders or glob patterns to open; more can be added in the page');
  withSchemaOptions(command)
    .option('--store <folder>', 'the store whose facts are shown, and which keeps marks and pasted text', '.askfacts')
    .option('--facts <file>', "facts from `askfacts extract` to check, in place of the store's")
    .option('--examples <file>', 'zsRE rows on which to collect, verify and suggest questions');
  return withReaderOptions(withListenOptions(withDocumentOptions(command), 7341))
    .addHelpText(
      'after',
      `\nRelations are loaded from and saved to the --schema file, which need not exist yet (default: schema.yaml).\n${examples(
        'askfacts studio',
        'askfacts studio news/ --schema news.yaml',
        'askfacts studio --store kb',
        'askfacts studio news/ --facts facts.jsonl',
      )}`,
    )
    .action(async (inputs: string[], flags: StudioFlags) => (await import('./studio-run.js')).runStudio(inputs, flags));
}
