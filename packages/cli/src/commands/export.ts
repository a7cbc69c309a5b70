import { Command, Option } from 'commander';
import { examples } from '../options.js';
import { type StoreQueryFlags, withStoreQueryOptions } from '../store-options.js';

const FORMATS = ['jsonl', 'csv', 'wide', 'turtle', 'neo4j', 'graphml', 'html'] as const;

export interface ExportFlags extends StoreQueryFlags {
  readonly format?: (typeof FORMATS)[number];
  readonly out?: string;
  readonly force?: boolean;
  readonly base?: string;
}

export function exportCommand(): Command {
  const command = new Command('export')
    .description('write a knowledge base for a spreadsheet, a graph database or a browser')
    .addOption(
      new Option(
        '-f, --format <format>',
        "wide: CSV with a row an entity. Default: by --out's extension, else jsonl",
      ).choices(FORMATS),
    )
    .option('-o, --out <path>', 'write here instead of to standard output; for neo4j, a folder')
    .option('--force', 'let --out replace a file that is not an earlier export')
    .option('--base <iri>', 'for turtle, what IRIs start with (default: urn:askfacts:)');
  return withStoreQueryOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts export --store kb --out report.html',
        'askfacts export --store kb --format wide --out entities.csv',
        'askfacts export --store kb --out kb.ttl --base https://example.org/kb/',
        'askfacts export --store kb --format neo4j --out import/ --min-confidence 0.8',
      ),
    )
    .action(async (flags: ExportFlags) => (await import('./export-run.js')).runExport(flags));
}
