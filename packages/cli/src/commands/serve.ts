import { Command } from 'commander';
import { withListenOptions, type ListenFlags } from '../listen-options.js';
import { examples, probability } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';
import { withSchemaOptions, type SchemaFlags } from '../schema-options.js';

export interface ServeFlags extends SchemaFlags, ListenFlags, ReaderFlags {
  readonly threshold?: number;
}

export function serveCommand(): Command {
  const command = withSchemaOptions(new Command('serve').description('offer extraction as an HTTP API')).option(
    '-t, --threshold <confidence>',
    'the least confidence of a fact, where neither its relation nor the request sets one',
    probability,
  );
  return withReaderOptions(withListenOptions(command, 7340))
    .addHelpText(
      'after',
      examples(
        'askfacts serve --schema schema.yaml',
        `curl localhost:7340/v1/extract --json '{"text": "Ada Voss founded Norlight."}'`,
        'ASKFACTS_TOKEN=$(cat token.txt) askfacts serve --host 0.0.0.0',
      ),
    )
    .action(async (flags: ServeFlags) => (await import('./serve-run.js')).runServe(flags));
}
