import { createRequire } from 'node:module';
import { Command } from 'commander';
import { extractCommand } from './commands/extract.js';
import { readCommand } from './commands/read.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

/** Each command declares its options here and loads the code that runs it only when called, to start quickly. */
export function createProgram(): Command {
  return new Command('askfacts')
    .description('Turns text into facts with evidence. Define a relation by writing a question.')
    .version(version)
    .addCommand(extractCommand())
    .addCommand(readCommand());
}
