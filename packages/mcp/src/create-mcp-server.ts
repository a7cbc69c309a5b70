import { createRequire } from 'node:module';
import { parseSchema, type Reader, type SchemaInput } from '@askfacts/core';
import { createReader } from '@askfacts/reader';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { addReadingTools, type ReadingOptions } from './reading-tools.js';
import { addStoreTool } from './store-tool.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

export interface McpOptions extends Pick<ReadingOptions, 'documents'> {
  /** It stays the caller's to close. */
  readonly reader: Reader;
  /** The relations of a call that names none. */
  readonly schema?: SchemaInput;
  /** The folder of a store to offer as `query_facts`. */
  readonly store?: string;
}

/** A server with askfacts' tools, to connect to any transport. No tool takes a path or writes anything. */
export function createMcpServer({ reader, schema, documents, store }: McpOptions): McpServer {
  const server = new McpServer({ name: 'askfacts', version });
  addReadingTools(server, { reader, documents, schema: schema && parseSchema(schema) });
  if (store !== undefined) addStoreTool(server, store);
  return server;
}

/** Serves on standard input and output, until the input ends. Opens the default reader unless it is given one. */
export async function serveMcp(options: Partial<McpOptions> = {}): Promise<void> {
  const schema = options.schema && parseSchema(options.schema);
  const reader = options.reader ?? (await createReader());
  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  const connection = serveStdio(() => createMcpServer({ ...options, schema, reader }));
  await ended;
  await connection.close();
  if (!options.reader) await reader.close();
}
