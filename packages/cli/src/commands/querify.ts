import { Command, Option } from 'commander';
import { examples, wholeNumber } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';
import { withSchemaOptions, type SchemaFlags } from '../schema-options.js';

export interface CollectFlags {
  readonly minExamples?: number;
  readonly seed?: number;
  readonly writers?: number;
  readonly out?: string;
  readonly force?: boolean;
}

export interface VerifyFlags extends Omit<CollectFlags, 'writers'>, SchemaFlags, ReaderFlags {
  readonly collected?: string;
  readonly export?: string;
  readonly answers?: string;
}

function phase(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<examples>', 'zsRE rows, or a table of relation, subject, object and sentence')
    .option('--min-examples <number>', 'skip relations with fewer (default: 100)', wholeNumber)
    .option('--seed <number>', 'chooses the sentences; use the same in both phases (default: 0)', wholeNumber)
    .option('--force', 'replace an output file that exists');
}

function collectCommand(): Command {
  return phase('collect', 'export CSV tasks in which people write questions for masked examples')
    .option(
      '--writers <number>',
      'people for each set of examples, name shown and again hidden (default: 3)',
      wholeNumber,
    )
    .option('-o, --out <file>', 'write the tasks here (default: standard output)')
    .addHelpText('after', examples('askfacts querify collect train.tsv --out write.csv'))
    .action(async (file: string, flags: CollectFlags) => (await import('./querify-run.js')).runCollect(file, flags));
}

function verifyCommand(): Command {
  const command = phase('verify', 'put each question to ten examples, answered by the reader or by people')
    .option('--collected <file>', 'the questions: collection tasks that people have filled in')
    .addOption(
      new Option('--export <file>', 'write CSV tasks for people instead of asking the reader').conflicts('out'),
    )
    .addOption(
      new Option('--answers <file>', 'judge exported tasks that people have answered').conflicts([
        'collected',
        'export',
      ]),
    )
    .option('-o, --out <file>', 'write the questions that pass as a schema');
  return withReaderOptions(withSchemaOptions(command))
    .addHelpText(
      'after',
      examples(
        'askfacts querify verify train.tsv --collected write.csv --out schema.yaml',
        'askfacts querify verify train.tsv --collected write.csv --export check.csv',
        'askfacts querify verify train.tsv --answers check.csv --out schema.yaml',
        'askfacts querify verify examples.csv --schema schema.yaml --min-examples 10',
      ),
    )
    .action(async (file: string, flags: VerifyFlags) => (await import('./querify-run.js')).runVerify(file, flags));
}

export function querifyCommand(): Command {
  return new Command('querify')
    .description('collect questions from people and verify them, as Levy et al. did')
    .addCommand(collectCommand())
    .addCommand(verifyCommand());
}
