import { AskfactsError } from '@askfacts/core';
import { serveMcp } from '@askfacts/mcp';
import { loadDocuments } from '../document-options.js';
import { lazyReader } from '../reader-options.js';
import { hasSchema, loadSchema } from '../schema-options.js';
import type { McpFlags } from './mcp.js';

export async function runMcp(inputs: string[], flags: McpFlags): Promise<void> {
  if (inputs.includes('-')) {
    throw new AskfactsError('INVALID_OPTION', 'Standard input carries the protocol, so it cannot hold documents too.');
  }
  const schema = hasSchema(flags) ? await loadSchema(flags) : undefined;
  // A client gives up on a server that is slow to greet it, and the first start has a model to fetch.
  const reader = lazyReader(flags);
  try {
    const documents = inputs.length > 0 ? () => loadDocuments(inputs, flags) : undefined;
    await serveMcp({ reader, schema, documents, store: flags.store });
  } finally {
    await reader.close();
  }
}
