import { createRequire } from 'node:module';
import { AskfactsError, collect, inBatches, parseSchema } from '@askfacts/core';
import type { Answer, Reader, Schema } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { z, type OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import type { Env } from '../http/env.js';
import { limitBody } from '../http/guards.js';
import { JSON_LINES, jsonLines } from '../http/json-lines.js';
import { LIMITS } from '../limits.js';
import * as shapes from './shapes.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

/** A long list of queries goes to the reader in parts, so that other requests get their turn in between. */
const QUERIES_AT_ONCE = 128;

const json = <Shape extends z.ZodType>(schema: Shape): { 'application/json': { schema: Shape } } => ({
  'application/json': { schema },
});

function refusals(descriptions: Record<number, string>): RouteConfig['responses'] {
  return Object.fromEntries(
    Object.entries(descriptions).map(([status, description]) => [
      status,
      { description, content: json(shapes.failure) },
    ]),
  );
}

const QUEUED_REFUSALS = refusals({
  400: 'The request or its schema is not valid.',
  401: 'The token is missing or wrong.',
  403: 'The Host or Origin header is not allowed.',
  413: `The request is over a limit, such as ${LIMITS.requestBytes / 1e6} MB.`,
  415: 'The body is not JSON.',
  429: 'The queue is full. See the Retry-After header.',
});

export interface ApiOptions {
  readonly reader: Reader;
  /** The relations of a request that brings none. */
  readonly schema: () => Schema | undefined;
  readonly threshold?: number;
  readonly admit: MiddlewareHandler<Env>;
  readonly needsToken: boolean;
}

/** The routes for other programs, and their OpenAPI description. */
export function addApi(app: OpenAPIHono<Env>, { reader, admit, needsToken, ...defaults }: ApiOptions): void {
  const middleware = [admit, limitBody(LIMITS.requestBytes)];
  const ownSchema = (code: 'NOT_FOUND' | 'INVALID_SCHEMA'): Schema => {
    const schema = defaults.schema();
    if (schema) return schema;
    throw new AskfactsError(
      code,
      'This server has no schema. Send one with each request: "schema": {"relations": {"founded_by": "Who founded {subject}?"}}.',
    );
  };

  app.openapi(
    {
      method: 'post',
      path: '/v1/extract',
      operationId: 'extract',
      summary: 'Find the facts in one or more documents',
      middleware,
      request: { body: { required: true, content: json(shapes.extractRequest) } },
      responses: {
        ...QUEUED_REFUSALS,
        200: {
          description: `With "Accept: ${JSON_LINES}", one fact a line as they are found; a failure is then a last line {"error"}.`,
          content: {
            ...json(z.object({ facts: z.array(shapes.fact) })),
            [JSON_LINES]: { schema: { $ref: '#/components/schemas/Fact' } },
          },
        },
      },
    },
    async (c) => {
      const { text = '', documents, schema, entities, threshold = defaults.threshold } = c.req.valid('json');
      const relations = schema === undefined ? ownSchema('INVALID_SCHEMA') : parseSchema(schema);
      const extractor = await createExtractor(relations, { reader, threshold, entities });
      const facts = extractor.stream(documents ?? [{ id: 'text', text }], { signal: c.var.signal });
      if (!c.req.header('accept')?.includes(JSON_LINES)) return c.json({ facts: await collect(facts) }, 200);
      const lines = jsonLines(c, async (send) => {
        for await (const fact of facts) await send(fact);
      });
      // The route's types take any media type with "json" in its name for one JSON value.
      return lines as never;
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/read',
      operationId: 'read',
      summary: 'Answer questions with spans of their contexts',
      middleware,
      request: { body: { required: true, content: json(shapes.readRequest) } },
      responses: {
        ...QUEUED_REFUSALS,
        200: {
          description: 'For each query its answers, best first; none where the context does not answer it.',
          content: json(z.object({ answers: z.array(z.array(shapes.answer)) })),
        },
      },
    },
    async (c) => {
      const { queries, minConfidence } = c.req.valid('json');
      const answers: Answer[][] = [];
      for await (const part of inBatches(queries, QUERIES_AT_ONCE)) {
        answers.push(...(await reader.read(part, { minConfidence, signal: c.var.signal })));
      }
      return c.json({ answers }, 200);
    },
  );

  app.openAPIRegistry.registerPath({
    method: 'get',
    path: '/v1/schema',
    operationId: 'getSchema',
    summary: "The server's own relations",
    responses: {
      ...refusals({ 404: 'The server was started with none.' }),
      200: { description: 'The schema, with defaults filled in.', content: json(shapes.schema) },
    },
  });
  app.get('/v1/schema', (c) => c.json(ownSchema('NOT_FOUND')));

  app.openapi(
    {
      method: 'get',
      path: '/health',
      operationId: 'health',
      summary: 'Whether the server is up',
      security: [],
      responses: { 200: { description: 'It is.', content: json(z.object({ status: z.literal('ok') })) } },
    },
    (c) => c.json({ status: 'ok' as const }, 200),
  );

  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  app.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'askfacts', version, description: 'Facts with evidence, for relations defined by questions.' },
    servers: [{ url: '/' }],
    security: needsToken ? [{ token: [] }] : [],
  });
}
