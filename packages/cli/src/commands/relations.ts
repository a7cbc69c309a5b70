import { Command } from 'commander';
import { examples } from '../options.js';

export interface RelationsFlags {
  readonly yaml?: boolean;
}

export function relationsCommand(): Command {
  return new Command('relations')
    .description('list the built-in relations that --relations accepts')
    .argument('[words...]', 'show only those that match any of these words, topics or Wikidata ids')
    .option('--yaml', 'print them as a schema, to start your own from')
    .addHelpText(
      'after',
      examples(
        'askfacts relations',
        'askfacts relations birth death',
        'askfacts relations organizations --yaml > schema.yaml',
      ),
    )
    .action(async (words: string[], flags: RelationsFlags) =>
      (await import('./relations-run.js')).runRelations(words, flags),
    );
}
