import { Command, Option } from 'commander';
import { type FactOutputFlags, withFactOutputOptions } from '../fact-output.js';
import { examples, probability, repeated, wholeNumber } from '../options.js';
import { type ReaderFlags, withReaderOptions } from '../reader-options.js';
import { type SchemaFlags, withSchemaOptions } from '../schema-options.js';

export interface FillFlags extends SchemaFlags, FactOutputFlags, ReaderFlags {
  readonly store: string;
  readonly type?: string;
  readonly alias?: readonly string[];
  readonly queries?: string;
  readonly merge?: string;
  readonly runId?: string;
  readonly judge?: string;
  readonly svm?: readonly string[];
  readonly run?: 'cooc' | 'nocooc' | 'nocutoff' | 'linreg';
  readonly cutoffs?: string | true;
  readonly lastNames?: boolean;
  readonly maxDocuments?: number;
  readonly threshold?: number;
}

export function fillCommand(): Command {
  const command = new Command('fill')
    .description('tell what an indexed corpus says about a person or an organization')
    .argument('[name]', 'who or what to ask about')
    .requiredOption('--store <folder>', 'a store made by `index`')
    .option('--type <type>', 'person or organization')
    .option('--alias <name>', 'another name that it goes by (repeatable)', repeated)
    .addOption(
      new Option('--queries <file>', 'TAC query XML; the output is a TAC response file').conflicts([
        'type',
        'alias',
        'format',
      ]),
    )
    .option('--merge <file>', "with --queries: merge in another system's responses")
    .option('--run-id <name>', 'with --queries: the name in the third column (default: the run, or askfacts)')
    .option('--judge <names>', 'reader, patterns, svm, or several with commas between (default: reader,patterns)')
    .option('--svm <file>', "a model from `train-svm` to judge with, in place of the store's (repeatable)", repeated)
    .addOption(
      new Option('--run <name>', 'a run of Roth et al., with the models in the store')
        .choices(['cooc', 'nocooc', 'nocutoff', 'linreg'])
        .conflicts(['judge', 'svm']),
    )
    .option(
      '--cutoffs [file]',
      'limit the answers of list slots: by the built-in numbers, or those of `score-tac --tune-cutoffs`',
    )
    .option('--last-names', "take a person's last name alone for a mention")
    .option('--max-documents <count>', 'how many of the best documents to read (default: 500)', wholeNumber)
    .option('-t, --threshold <confidence>', "the least confidence of the reader's facts (default: 0.5)", probability);
  return withReaderOptions(withFactOutputOptions(withSchemaOptions(command)))
    .addHelpText(
      'after',
      examples(
        'askfacts fill "Ada Lovelace" --type person --store kb',
        'askfacts fill Norlight --type organization --store kb --ask "What does {subject} make?"',
        'askfacts fill --queries queries.xml --store kb --run nocutoff --out run.tsv',
      ),
    )
    .action(async (name: string | undefined, flags: FillFlags) => (await import('./fill-run.js')).runFill(name, flags));
}
