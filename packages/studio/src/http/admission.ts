import { once } from 'node:events';
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import PQueue from 'p-queue';
import { LIMITS } from '../limits.js';
import type { Env } from './env.js';

export interface QueueLimits {
  /** Requests worked on at once, whose questions share the reader's batches. */
  readonly running: number;
  /** Further requests that may wait. Past that, the answer is 429. */
  readonly waiting: number;
}

/** Admits a request before its body is read, so that waiting costs no memory, and holds its place to its last byte. */
export function admission({
  running = LIMITS.running,
  waiting = LIMITS.waiting,
}: Partial<QueueLimits> = {}): MiddlewareHandler<Env> {
  const queue = new PQueue({ concurrency: running });
  return async (c, next) => {
    if (queue.pending + queue.size >= running + waiting) {
      c.header('Retry-After', '1');
      throw new HTTPException(429, { message: 'The queue is full. Send the request again shortly.' });
    }
    const { signal } = c.var;
    await new Promise<void>((admit, leave) => {
      const holdPlace = async (): Promise<void> => {
        admit();
        await once(signal, 'abort');
      };
      queue.add(holdPlace, { signal }).catch(leave);
    });
    await next();
  };
}
