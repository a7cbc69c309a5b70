import { request } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as shapes from './api/shapes.js';
import { startServer } from './start-server.js';

const schema = { relations: { founded_by: { questions: 'Who founded {subject}?', subject: 'organization' } } };
const TEXT = 'Ada Voss founded Norlight Systems.';
const TOKEN = 'a-token-for-the-tests';
const QUERIES = { queries: [{ question: 'Who founded Norlight?', context: TEXT }] };

let reader, server;
beforeAll(async () => {
  reader = await createReader();
  server = await startServer({ reader, schema });
});
afterAll(async () => {
  await server.close();
  await reader.close();
});

async function another(options) {
  const started = await startServer({ reader, ...options });
  onTestFinished(() => started.close());
  return started;
}

/** Unlike `fetch`, this sends any Host header, and sends bodies in chunks. */
function send(path, { to = server, body, headers, signal } = {}) {
  return new Promise((resolve, reject) => {
    const options = { method: body === undefined ? 'GET' : 'POST', signal, agent: false };
    const outgoing = request(to.url, { ...options, path, headers: { 'Content-Type': 'application/json', ...headers } });
    outgoing.on('error', reject).on('response', async (incoming) => {
      const text = await textOf(incoming);
      const isJson = incoming.headers['content-type'].startsWith('application/json');
      resolve({ status: incoming.statusCode, headers: incoming.headers, text, json: isJson && JSON.parse(text) });
    });
    if (body !== undefined) outgoing.write(typeof body === 'string' ? body : JSON.stringify(body));
    outgoing.end();
  });
}

describe('the API', () => {
  test("gives the library's facts, in the shape that it describes", async () => {
    const expected = await (await createExtractor(schema, { reader })).extract(TEXT);
    expect(expected.map(({ object }) => object.value)).toEqual(['Ada Voss']);
    const { json } = await send('/v1/extract', { body: { text: TEXT } });
    expect(json.facts).toEqual(expected);
    expect(shapes.fact.parse(json.facts[0])).toEqual(expected[0]);
  });

  test("streams lines for a request's own schema and documents", async () => {
    const body = { documents: [{ id: 'x', text: TEXT }], schema: { relations: { by: schema.relations.founded_by } } };
    const { text } = await send('/v1/extract', { body, headers: { Accept: 'application/x-ndjson' } });
    expect(text.trimEnd().split('\n').map(JSON.parse)).toMatchObject([{ document: 'x', relation: 'by' }]);
  });

  test('reads', async () => {
    const { json } = await send('/v1/read', { body: QUERIES });
    expect(json.answers[0][0]).toMatchObject({ text: 'Ada Voss', start: 0, end: 8 });
  });

  test('has a valid OpenAPI description', async () => {
    const { json } = await send('/openapi.json');
    expect(await new Validator().validate(json)).toEqual({ valid: true });
    expect(Object.keys(json.paths).sort()).toEqual(['/health', '/v1/extract', '/v1/read', '/v1/schema']);
  });

  test.each([
    [{}, 400, 'either "text" or "documents"'],
    [{ text: 5 }, 400, 'text: '],
    [{ text: TEXT, treshold: 0.5 }, 400, 'treshold'],
    [{ text: TEXT, threshold: 2 }, 400, 'threshold: '],
    [{ text: TEXT, schema: { relations: { a: 'Who founded it?' } } }, 400, 'has no {subject}'],
    [{ documents: ['x', 'x'].map((id) => ({ id, text: TEXT })) }, 400, 'its own id'],
    ['{"text": ', 400, 'JSON'],
  ])('refuses %j', async (body, status, message) => {
    const response = await send('/v1/extract', { body });
    expect([response.status, response.json.error.message]).toEqual([status, expect.stringContaining(message)]);
  });

  test('refuses a form, a large body, and a request with no schema where it has none', async () => {
    const form = await send('/v1/extract', { body: { text: TEXT }, headers: { 'Content-Type': 'text/plain' } });
    expect(form.status).toBe(415);
    const large = await send('/v1/extract', { body: {}, headers: { 'Content-Length': 10_000_001 } });
    expect([large.status, large.json.error.code]).toEqual([413, 'LIMIT_EXCEEDED']);
    const bare = await send('/v1/extract', { to: await another({}), body: { text: TEXT } });
    expect(bare.json.error.message).toContain('has no schema');
  });

  test('keeps the details of its own faults from clients', async () => {
    const onError = vi.fn();
    const to = await another({ schema, onError, reader: { read: () => Promise.reject(new Error('secret')) } });
    const whole = await send('/v1/read', { to, body: QUERIES });
    const lines = await send('/v1/extract', { to, body: { text: TEXT }, headers: { Accept: 'application/x-ndjson' } });
    expect([whole.status, JSON.parse(lines.text).error.code]).toEqual([500, 'INTERNAL']);
    expect(whole.text + lines.text).not.toContain('secret');
    expect(onError).toHaveBeenCalledTimes(2);
  });
});

describe('the guards', () => {
  test.each([
    [{ Host: 'localhost:9' }, 200],
    [{ Host: '[::1]:9' }, 200],
    [{ Host: 'rebound.example' }, 403],
    [{ Host: '127.0.0.1.rebound.example' }, 403],
    [{ Host: 'localhost:9', Origin: 'http://localhost:9' }, 200],
    [{ Host: 'localhost:9', Origin: 'http://localhost:10' }, 403],
    [{ Origin: 'https://other.example' }, 403],
    [{ Origin: 'null' }, 403],
  ])('%j gets %i', async (headers, status) => {
    expect((await send('/v1/schema', { headers })).status).toBe(status);
  });

  test('listens on loopback, and elsewhere only with a sound token', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    for (const host of ['0.0.0.0', '::', ''])
      await expect(startServer({ reader, host })).rejects.toThrow('needs a token');
    await expect(startServer({ reader, token: '' })).rejects.toThrow('at least 16');
    await expect(startServer({ reader, port: Number(new URL(server.url).port) })).rejects.toThrow('is in use');
  });

  test('with a token, only the health check and the description are open', async () => {
    const to = await another({ schema, token: TOKEN });
    const status = async (path, token) =>
      (await send(path, { to, headers: token && { Authorization: `Bearer ${token}` } })).status;
    expect(await status('/v1/schema')).toBe(401);
    expect(await status('/%761/schema')).toBe(401);
    expect(await status('/v1/schema', `${TOKEN}x`)).toBe(401);
    expect(await status('/v1/schema', TOKEN)).toBe(200);
    expect([await status('/health'), await status('/openapi.json')]).toEqual([200, 200]);
  });
});

test('the queue is bounded, and a client that leaves stops its work and frees its place', async () => {
  const reads = [];
  const read = (queries, { signal }) => new Promise((resolve) => reads.push({ signal, finish: () => resolve([[]]) }));
  const to = await another({ reader: { read }, queue: { running: 2, waiting: 1 } });
  const leaving = new AbortController();
  const first = send('/v1/read', { to, body: QUERIES, signal: leaving.signal }).catch(() => 'left');
  await vi.waitUntil(() => reads.length === 1, 10_000);
  const others = [1, 2, 3].map(() => send('/v1/read', { to, body: QUERIES }));

  const refused = await Promise.race(others);
  expect([refused.status, refused.headers['retry-after']]).toEqual([429, '1']);
  await vi.waitUntil(() => reads.length === 2, 10_000);

  leaving.abort();
  await vi.waitUntil(() => reads.length === 3, 10_000);
  expect([await first, reads[0].signal.aborted]).toEqual(['left', true]);
  for (const { finish } of reads) finish();
  expect((await Promise.all(others)).map(({ status }) => status).sort()).toEqual([200, 200, 429]);
});
