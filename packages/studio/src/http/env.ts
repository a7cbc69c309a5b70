import type { HttpBindings } from '@hono/node-server';

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** Aborts when the client has gone or has had its answer. */
    signal: AbortSignal;
    /** Logs a fault of the server, unless it only comes of the client's leaving. */
    report: (error: unknown) => void;
  };
}
