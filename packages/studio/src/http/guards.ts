import { createHash, timingSafeEqual } from 'node:crypto';
import { AskfactsError } from '@askfacts/core';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** A site can point its own name at 127.0.0.1 (DNS rebinding), but the Host header then still holds that name. */
export const loopbackHostOnly: MiddlewareHandler = async (c, next) => {
  if (!isLoopback(URL.parse(`http://${c.req.header('host')}`)?.hostname ?? '')) {
    throw new HTTPException(403, { message: 'This server answers only to the names localhost, 127.0.0.1 and [::1].' });
  }
  await next();
};

/** Browsers name the page behind a request. Other programs name none, and pass. */
export const sameOriginOnly: MiddlewareHandler = async (c, next) => {
  const origin = c.req.header('origin');
  if (origin !== undefined && URL.parse(origin)?.host !== c.req.header('host')?.toLowerCase()) {
    throw new HTTPException(403, { message: 'Pages of other sites may not use this server.' });
  }
  await next();
};

export function requireToken(token: string): MiddlewareHandler {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  const expected = digest(token);
  return async (c, next) => {
    const given = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? '';
    if (!timingSafeEqual(digest(given), expected)) {
      c.header('WWW-Authenticate', 'Bearer');
      throw new HTTPException(401, { message: 'Send the server\'s token as "Authorization: Bearer TOKEN".' });
    }
    await next();
  };
}

export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new AskfactsError('LIMIT_EXCEEDED', `A request may hold at most ${maxSize / 1e6} MB.`);
    },
  });
}
