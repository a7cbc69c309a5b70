import { Command } from 'commander';
import { type DocumentFlags, withDocumentOptions } from '../document-options.js';
import { examples, repeated } from '../options.js';

export interface IndexFlags extends DocumentFlags {
  readonly store: string;
  readonly wikipedia?: readonly string[];
  readonly replace?: boolean;
}

export function indexCommand(): Command {
  const command = new Command('index')
    .description('add documents to a searchable corpus, for `fill`')
    .argument('[inputs...]', 'files, folders, glob patterns, Wikipedia dumps, or - for standard input')
    .requiredOption('--store <folder>', 'where the index is kept')
    .option('--wikipedia <dump>', "learn aliases from this XML dump's links (repeat it for a dump in parts)", repeated)
    .option('--replace', 'let a changed document take the place of the one with its id');
  return withDocumentOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts index news/ --store kb',
        'askfacts index articles.csv --text-column body --store kb',
        'askfacts index --wikipedia enwiki-pages-articles.xml.bz2 --store kb',
      ),
    )
    .action(async (inputs: string[], flags: IndexFlags) =>
      (await import('./index-corpus-run.js')).runIndex(inputs, flags),
    );
}
