import type { Context } from 'hono';
import { stream } from 'hono/streaming';
import type { Env } from './env.js';
import { refusalOf } from './refusal.js';

export const JSON_LINES = 'application/x-ndjson';

/** Resolves when the client is ready for more. */
export type Send<Item> = (item: Item) => Promise<void>;

/** Sends each item as it comes. The status has gone by the time of a failure, so that becomes a last line, `{"error"}`. */
export function jsonLines(c: Context<Env>, produce: (send: Send<unknown>) => Promise<void>): Response {
  c.header('Content-Type', JSON_LINES);
  return stream(c, async (body) => {
    const send: Send<unknown> = async (item) => void (await body.writeln(JSON.stringify(item)));
    await produce(send).catch((failure: unknown) => send({ error: refusalOf(failure, c.var.report).error }));
  });
}
