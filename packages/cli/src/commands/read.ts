import { Command } from 'commander';
import { examples, probability } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';

export interface ReadFlags extends ReaderFlags {
  readonly minConfidence?: number;
}

export function readCommand(): Command {
  const command = new Command('read')
    .description('answer zsRE rows: one line of JSON for each, with its answers best first')
    .argument('<file>', 'tab-separated relation, question with XXX, entity and sentence; - for standard input')
    .option(
      '--min-confidence <p>',
      'the least confidence of an answer; at 0.5 it ties with "no answer" (default: 0.5)',
      probability,
    );
  return withReaderOptions(command)
    .addHelpText(
      'after',
      examples('askfacts read fixtures/examples.tsv', 'askfacts read test.tsv.gz --min-confidence 0 > answers.jsonl'),
    )
    .action(async (file: string, flags: ReadFlags) => (await import('./read-run.js')).runRead(file, flags));
}
