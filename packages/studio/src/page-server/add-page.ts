import { readdirSync, readFileSync } from 'node:fs';
import { AskfactsError } from '@askfacts/core';
import { documentsFromBytes } from '@askfacts/documents';
import type { Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { z } from 'zod';
import type { Env } from '../http/env.js';
import { limitBody } from '../http/guards.js';
import { jsonLines } from '../http/json-lines.js';
import { invalidRequest } from '../http/refusal.js';
import { LIMITS } from '../limits.js';
import { DOWNLOADS, REQUESTS, STREAMS } from '../protocol.js';
import type { Workspace } from '../workspace/open-workspace.js';
import { callsOf } from './calls.js';
import { downloadsOf } from './downloads.js';
import { streamsOf } from './streams.js';

const BUILT_PAGE = new URL('../../dist/page/', import.meta.url);

/** Each file has a route of its own, so no request's path ever reaches the file system. */
function addFiles(app: Hono<Env>): void {
  for (const file of readdirSync(BUILT_PAGE)) {
    const content = readFileSync(new URL(file, BUILT_PAGE), 'utf8');
    const headers = { 'Content-Type': getMimeType(file) ?? 'text/plain', 'Cache-Control': 'no-cache' };
    app.get(file === 'index.html' ? '/' : `/${file}`, (c) => c.body(content, 200, headers));
  }
}

/** Adds a route for each name, which checks the request against its shape before it calls `respond`. */
function addRoutes<Name extends string>(
  app: Hono<Env>,
  kind: string,
  shapes: Record<Name, z.ZodType>,
  respond: (c: Context<Env>, name: Name, request: never) => Response | Promise<Response>,
): void {
  for (const name of Object.keys(shapes) as Name[]) {
    app.post(`/studio/${kind}/${name}`, async (c) => {
      const request = shapes[name].safeParse(await c.req.json().catch(() => undefined));
      if (!request.success) throw invalidRequest(request.error);
      return respond(c, name, request.data as never);
    });
  }
}

/** The page, and the routes that only it uses. */
export function addPage(app: Hono<Env>, workspace: Workspace): void {
  const [calls, streams, downloads] = [callsOf(workspace), streamsOf(workspace), downloadsOf(workspace)];
  addFiles(app);
  app.use('/studio/*', limitBody(LIMITS.uploadBytes));
  addRoutes(app, 'call', REQUESTS, async (c, name, request) => Response.json(await calls[name](request, c.var.signal)));
  addRoutes(app, 'stream', STREAMS, (c, name, request) =>
    jsonLines(c, (send) => streams[name](request, c.var.signal, send)),
  );
  addRoutes(app, 'download', DOWNLOADS, async (c, name, request) => c.text(await downloads[name](request)));
  app.post('/studio/upload', async (c) => {
    const name = c.req.query('name') ?? 'upload.txt';
    const found = await documentsFromBytes(name, new Uint8Array(await c.req.arrayBuffer()));
    if (!found.some(({ text }) => /\S/.test(text)))
      throw new AskfactsError('INVALID_INPUT', 'it holds no text.', { file: name });
    return c.json(await workspace.documents.add(found));
  });
}
