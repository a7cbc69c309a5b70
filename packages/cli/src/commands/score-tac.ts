import { Command } from 'commander';
import { examples } from '../options.js';

export interface ScoreTacFlags {
  readonly anydoc?: boolean;
  readonly nocase?: boolean;
  readonly slots?: string;
  readonly trace?: boolean;
  readonly tuneCutoffs?: boolean;
}

export function scoreTacCommand(): Command {
  return new Command('score-tac')
    .description('score a TAC KBP 2012 response file against its key')
    .argument('<responses>', 'as from `fill --queries`')
    .argument('<key>', 'the assessment file')
    .option('--anydoc', 'accept a filler from any document')
    .option('--nocase', 'ignore letter case in fillers')
    .option('--slots <file>', 'the pairs to score, one query:slot a line (default: those in the responses)')
    .option('--trace', 'print the verdict on each response instead')
    .option('--tune-cutoffs', 'print the best number of answers for each slot instead, for `fill --cutoffs`')
    .addHelpText(
      'after',
      examples(
        'askfacts score-tac run.tsv key.tsv --anydoc',
        'askfacts score-tac run.tsv key.tsv --tune-cutoffs > cutoffs.json',
      ),
    )
    .action(async (responses: string, key: string, flags: ScoreTacFlags) =>
      (await import('./score-tac-run.js')).runScoreTac(responses, key, flags),
    );
}
