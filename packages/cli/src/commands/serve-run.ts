import { checkListenOptions, startServer } from '@askfacts/studio';
import { runUntilStopped } from '../listen-options.js';
import { openReader } from '../reader-options.js';
import { hasSchema, loadSchema } from '../schema-options.js';
import type { ServeFlags } from './serve.js';

export async function runServe(flags: ServeFlags): Promise<void> {
  const { host, port, token, threshold } = flags;
  checkListenOptions(flags);
  const schema = hasSchema(flags) ? await loadSchema(flags) : undefined;
  const reader = await openReader(flags);
  try {
    const server = await startServer({ host, port, token, threshold, schema, reader });
    console.error(`Listening on ${server.url}, described at ${server.url}/openapi.json. Ctrl-C stops it.`);
    await runUntilStopped(server);
  } finally {
    await reader.close();
  }
}
