import { Command, Option } from 'commander';
import { examples, repeated, wholeNumber } from '../options.js';
import { type SchemaFlags, withSchemaOptions } from '../schema-options.js';

export interface TrainSvmFlags extends SchemaFlags {
  readonly store: string;
  readonly recipe: 'cooc' | 'nocooc' | 'linreg';
  readonly facts?: readonly string[];
  readonly clusters?: string;
  readonly maxPairs?: number;
  readonly unrelated?: number;
  readonly out?: string;
  readonly force?: boolean;
}

export function trainSvmCommand(): Command {
  const command = new Command('train-svm')
    .description("train a classifier for each slot on a store's corpus, by distant supervision")
    .requiredOption('--store <folder>', 'a store with an index; the model is kept there too')
    .option(
      '--facts <file>',
      'known facts, besides pattern matches: a Wikidata dump, RDF or a table (repeatable)',
      repeated,
    )
    .option('--clusters <paths>', 'Brown clusters, as from `cluster-words`')
    .addOption(
      new Option('--recipe <name>', 'cooc adds corpus PMI; linreg is linear regression')
        .choices(['nocooc', 'cooc', 'linreg'])
        .default('nocooc'),
    )
    .option('--max-pairs <count>', 'pairs for each slot from each source (default: 10000; cooc: 3200)', wholeNumber)
    .option(
      '--unrelated <count>',
      'unrelated pairs as negatives, for each known one (default: 4; the paper: 0)',
      wholeNumber,
    )
    .option('-o, --out <file>', 'write the model here instead of into the store')
    .option('--force', 'let --out replace a file');
  return withSchemaOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts train-svm --store kb --clusters paths --facts wikidata.json.gz',
        'askfacts train-svm --store kb --schema schema.yaml --facts known.csv --out mine.svm',
      ),
    )
    .action(async (flags: TrainSvmFlags) => (await import('./train-svm-run.js')).runTrainSvm(flags));
}
