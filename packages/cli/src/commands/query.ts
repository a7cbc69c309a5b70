import { Command, Option } from 'commander';
import { examples } from '../options.js';
import { type StoreQueryFlags, withStoreQueryOptions } from '../store-options.js';

export interface QueryFlags extends StoreQueryFlags {
  readonly format?: 'table' | 'jsonl' | 'csv';
}

export function queryCommand(): Command {
  return withStoreQueryOptions(new Command('query').description('look up merged facts in a knowledge base'))
    .addOption(
      new Option('-f, --format <format>', 'default: a table on a terminal, else jsonl').choices([
        'table',
        'jsonl',
        'csv',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        'askfacts query --store kb --subject Norlight',
        'askfacts query --store kb --relation founded_by --min-confidence 0.8',
        'askfacts query --store kb --subjects-where occupation=cryptographer --relation born_in',
        'askfacts query --store kb --conflicts',
      ),
    )
    .action(async (flags: QueryFlags) => (await import('./query-run.js')).runQuery(flags));
}
