import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AskfactsError } from '@askfacts/core';
import { getRequestListener } from '@hono/node-server';
import { OpenAPIHono } from '@hono/zod-openapi';
import { secureHeaders } from 'hono/secure-headers';
import type { Env } from './env.js';
import { isLoopback, loopbackHostOnly, requireToken, sameOriginOnly } from './guards.js';
import { invalidRequest, refusalOf } from './refusal.js';

const DEFAULT_HOST = '127.0.0.1';
const MIN_TOKEN_LENGTH = 16;
const TIMEOUTS = {
  // A request may wait long in the queue with its body unread, which counts against this limit.
  requestTimeout: 3_600_000,
  // The model can hold up the event loop past Node's 5 s, which then resets connections on which a request has come.
  keepAliveTimeout: 300_000,
};

export interface ListenOptions {
  /** Default 127.0.0.1. Any address that other machines can reach needs a `token`. */
  readonly host?: string;
  /** Default: any free port. */
  readonly port?: number;
  /** A secret of at least 16 characters, which clients send as `Authorization: Bearer TOKEN`. */
  readonly token?: string;
  /** Hears of the server's own faults. Default `console.error`. */
  readonly onError?: (error: unknown) => void;
}

export interface Server {
  readonly url: string;
  /** Stops listening and drops the requests in progress. */
  close(): Promise<void>;
}

/** Refuses an unsafe set-up. Cheap, so that it can come before a model is loaded. */
export function checkListenOptions({ host = DEFAULT_HOST, token }: ListenOptions): void {
  const advice = 'Make one with "openssl rand -hex 16" and put it in ASKFACTS_TOKEN.';
  if (token === undefined && !isLoopback(host)) {
    throw new AskfactsError('INVALID_OPTION', `Other machines can reach "${host}", so it needs a token. ${advice}`);
  }
  if (token !== undefined && (token.length < MIN_TOKEN_LENGTH || /[^!-~]/.test(token))) {
    throw new AskfactsError(
      'INVALID_OPTION',
      `A token needs at least ${MIN_TOKEN_LENGTH} ASCII characters, and no spaces. ${advice}`,
    );
  }
}

function guardedApp({ host = DEFAULT_HOST, token, onError = console.error }: ListenOptions): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (!result.success) throw invalidRequest(result.error);
    },
  });
  app.use(async (c, next) => {
    const ended = new AbortController();
    c.env.outgoing.once('close', () => ended.abort());
    c.set('signal', ended.signal);
    c.set('report', (error) => ended.signal.aborted || onError(error));
    await next();
  });
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      referrerPolicy: 'same-origin',
      contentSecurityPolicy: { defaultSrc: ["'self'"], baseUri: ["'none'"], frameAncestors: ["'none'"] },
    }),
  );
  if (isLoopback(host)) app.use(loopbackHostOnly);
  app.use(sameOriginOnly);
  // The page's own files, the health check and the description hold nothing of the user's.
  if (token !== undefined) for (const path of ['/v1/*', '/studio/*']) app.use(path, requireToken(token));
  app.notFound((c) => {
    const message = `There is no ${c.req.method} ${c.req.path}. /openapi.json lists what there is.`;
    return c.json({ error: { code: 'NOT_FOUND', message } }, 404);
  });
  app.onError((failure, c) => {
    const { status, error } = refusalOf(failure, c.var.report);
    return c.json({ error }, status);
  });
  return app;
}

/** Serves the routes that `addRoutes` adds, behind the guards. The options must have passed `checkListenOptions`. */
export async function listen(options: ListenOptions, addRoutes: (app: OpenAPIHono<Env>) => void): Promise<Server> {
  const { host = DEFAULT_HOST, port = 0 } = options;
  const app = guardedApp(options);
  addRoutes(app);
  const server = createServer(TIMEOUTS, getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new AskfactsError('INVALID_OPTION', `Port ${port} is in use. Choose another, or 0 for any free one.`, {
      cause,
    });
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
