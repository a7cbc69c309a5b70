import { Command, Option } from 'commander';
import { examples, probability, repeated, wholeNumber } from '../options.js';

export interface EvaluateFlags {
  readonly gold: string;
  readonly baseline?: string;
  readonly report?: readonly string[];
  readonly force?: boolean;
  readonly threshold?: number;
  readonly answers?: 'first' | 'all';
  readonly match?: 'exact' | 'partial';
  readonly labelledOnly?: boolean;
  readonly schema?: string;
  readonly seed?: number;
}

export function evaluateCommand(): Command {
  return new Command('evaluate')
    .description('score the output of `extract` or `read` against gold data')
    .argument('<run>', 'what `extract` or `read` wrote; - for standard input')
    .requiredOption(
      '-g, --gold <file>',
      'for facts: CSV or JSON Lines with subject, relation, object and maybe document; for answers: the zsRE rows',
    )
    .option('--baseline <run>', 'another run on the same input, for a paired comparison')
    .option('--report <file>', 'write a full report with every figure, as .html or .json (repeatable)', repeated)
    .option('--force', 'replace a file that is not an earlier report')
    .option('--threshold <p>', 'count only output with at least this confidence', probability)
    .addOption(
      new Option('--match <kind>', 'facts: partial also takes "Voss" for "Ada Voss" (default: exact)').choices([
        'exact',
        'partial',
      ]),
    )
    .option('--labelled-only', 'facts: leave out relations and documents that the gold file never names')
    .option('-s, --schema <file>', 'facts: says which relations are symmetric (default: as in the catalogue)')
    .addOption(
      new Option('--answers <which>', 'answers: which to score (default: all if any gold row has several)').choices([
        'first',
        'all',
      ]),
    )
    .option('--seed <number>', 'seed of the bootstrap (default: 0)', wholeNumber)
    .addHelpText(
      'after',
      examples(
        'askfacts evaluate facts.jsonl --gold gold.csv --report report.html',
        'askfacts read test.tsv | askfacts evaluate - --gold test.tsv',
        'askfacts evaluate new.jsonl --baseline old.jsonl --gold gold.csv',
      ),
    )
    .action(async (run: string, flags: EvaluateFlags) => (await import('./evaluate-run.js')).runEvaluate(run, flags));
}
