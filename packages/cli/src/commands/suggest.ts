import { Command, Option } from 'commander';
import { withDocumentOptions, type DocumentFlags } from '../document-options.js';
import { examples, repeated, wholeNumber } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';

export interface SuggestFlags extends ReaderFlags, DocumentFlags {
  readonly examples?: string;
  readonly facts?: string;
  readonly documents?: readonly string[];
  readonly alias?: readonly string[];
  readonly try?: readonly string[];
  readonly count?: number;
  readonly sample?: number;
  readonly seed?: number;
  readonly out?: string;
  readonly force?: boolean;
}

export function suggestCommand(): Command {
  const command = new Command('suggest')
    .description('propose questions for a relation from a few examples, ranked by how well the reader answers them')
    .argument('[relation]', 'its name, such as founded_by (default: every relation of the examples)')
    .addOption(
      new Option(
        '-e, --examples <file>',
        'a table of subject, object, sentence and maybe relation, or zsRE rows',
      ).conflicts(['facts', 'documents']),
    )
    .option('--facts <file>', 'instead: a table of subject, relation and object, to look for in --documents')
    .option('--documents <inputs...>', 'files or folders that state the facts')
    .option('--alias <name>', 'another name for the relation (repeatable)', repeated)
    .option('--try <question>', 'a question of your own to rank with the others (repeatable)', repeated)
    .option('--count <number>', 'questions to show for each relation (default: 3)', wholeNumber)
    .option('--sample <number>', 'examples to read for each relation (default: 10)', wholeNumber)
    .option('--seed <number>', 'chooses the sample (default: 0)', wholeNumber)
    .option('-o, --out <file>', 'write the best questions as a schema')
    .option('--force', 'replace that file if it exists');
  return withReaderOptions(withDocumentOptions(command))
    .addHelpText(
      'after',
      examples(
        'askfacts suggest supplier --examples examples.csv --alias "supplied by"',
        'askfacts suggest --facts facts.csv --documents news/ --out schema.yaml',
      ),
    )
    .action(async (relation: string | undefined, flags: SuggestFlags) =>
      (await import('./suggest-run.js')).runSuggest(relation, flags),
    );
}
