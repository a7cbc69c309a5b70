import { Command } from 'commander';
import { withDocumentOptions, type DocumentFlags } from '../document-options.js';
import { examples } from '../options.js';
import { withReaderOptions, type ReaderFlags } from '../reader-options.js';
import { withSchemaOptions, type SchemaFlags } from '../schema-options.js';

export interface McpFlags extends SchemaFlags, DocumentFlags, ReaderFlags {
  readonly store?: string;
}

export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('offer extraction to an AI assistant, as a Model Context Protocol server on standard input and output')
    .argument('[inputs...]', 'files, folders or glob patterns that the assistant may have read');
  withSchemaOptions(command).option('--store <folder>', 'a store that the assistant may query');
  return withReaderOptions(withDocumentOptions(command))
    .addHelpText('after', examples('askfacts mcp', 'askfacts mcp contracts/ --schema schema.yaml --store kb'))
    .action(async (inputs: string[], flags: McpFlags) => (await import('./mcp-run.js')).runMcp(inputs, flags));
}
