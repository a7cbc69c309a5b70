import { Command } from 'commander';
import { type DocumentFlags, withDocumentOptions } from '../document-options.js';
import { examples, wholeNumber } from '../options.js';

export interface ClusterWordsFlags extends DocumentFlags {
  readonly clusters: number;
  readonly minCount: number;
  readonly out?: string;
  readonly force?: boolean;
}

export function clusterWordsCommand(): Command {
  const command = new Command('cluster-words')
    .description('make Brown word clusters, for `train-svm`')
    .argument('<inputs...>', 'files, folders, glob patterns, Wikipedia dumps, or - for standard input')
    .option('-c, --clusters <count>', 'how many', wholeNumber, 1000)
    .option('--min-count <count>', 'leave out rarer words', wholeNumber, 2)
    .option('-o, --out <file>', 'write the paths file here instead of to standard output')
    .option('--force', 'let --out replace a file that holds something other than clusters');
  return withDocumentOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts cluster-words news/ --out paths',
        'askfacts cluster-words wiki/ --clusters 3200 --min-count 10 --out paths',
      ),
    )
    .action(async (inputs: string[], flags: ClusterWordsFlags) =>
      (await import('./cluster-words-run.js')).runClusterWords(inputs, flags),
    );
}
