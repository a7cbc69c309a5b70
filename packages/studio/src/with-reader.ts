import type { Reader } from '@askfacts/core';
import { createReader } from '@askfacts/reader';
import type { Server } from './http/listen.js';

/** Starts a server that uses a resource, and closes that with the server or when it fails to start. */
export async function owning(resource: { close(): Promise<void> }, start: () => Promise<Server>): Promise<Server> {
  try {
    const server = await start();
    return { url: server.url, close: () => server.close().finally(() => resource.close()) };
  } catch (error) {
    await resource.close();
    throw error;
  }
}

/** Starts a server on the caller's reader, or on a default one of its own. */
export async function withReader(
  given: Reader | undefined,
  start: (reader: Reader) => Promise<Server>,
): Promise<Server> {
  if (given) return start(given);
  const reader = await createReader();
  return owning(reader, () => start(reader));
}
