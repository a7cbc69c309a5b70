import { Command, Option } from 'commander';
import { type DocumentFlags, withDocumentOptions } from '../document-options.js';
import { examples } from '../options.js';

export interface TextFlags extends DocumentFlags {
  readonly id?: string;
  readonly format: 'text' | 'jsonl';
}

export function textCommand(): Command {
  const command = new Command('text')
    .description('print the text that the offsets of facts refer to')
    .argument('<inputs...>', 'files, folders, glob patterns, or - for standard input')
    .option('--id <id>', 'only the document with this id')
    .addOption(
      new Option('-f, --format <format>', 'text: one document exactly, or several under headings')
        .choices(['text', 'jsonl'])
        .default('text'),
    );
  return withDocumentOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts text report.pdf',
        'askfacts text articles.csv --id 17',
        'askfacts text "site/**/*.html" --format jsonl > pages.jsonl',
      ),
    )
    .action(async (inputs: string[], flags: TextFlags) => (await import('./text-run.js')).runText(inputs, flags));
}
