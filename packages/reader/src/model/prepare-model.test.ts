import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder, TINY_BERT } from '../tiny-models.fixture.js';
import { ensureFolder } from './atomic-folder.js';
import { prepareModel } from './prepare-model.js';

/** A hub on loopback that holds the tiny BERT. `send` may spoil the weights on their way. */
async function startHub(send = (response, bytes) => response.end(bytes)) {
  const content = (name) => readFileSync(join(TINY_BERT, name));
  const listing = readdirSync(TINY_BERT).map((path) => {
    const bytes = content(path);
    const oid = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    const lfs = path.endsWith('.safetensors') ? { oid: createHash('sha256').update(bytes).digest('hex') } : undefined;
    return { type: 'file', path, size: bytes.length, oid, lfs };
  });
  const server = createServer(({ url }, response) => {
    if (url.includes('/tree/')) response.end(JSON.stringify(listing));
    else if (url.endsWith('.safetensors')) send(response, content(basename(url)));
    else response.end(content(basename(url)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { stop, options: { model: 'tests/tiny', hubUrl: `http://127.0.0.1:${server.address().port}` } };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());

test('two first runs at once share one cache, which then works offline', async () => {
  const { options, stop } = await startHub();
  const cacheDirectory = temporaryFolder();
  const progress = [];
  const [one, other] = await Promise.all([
    prepareModel({ ...options, cacheDirectory, onProgress: (event) => progress.push(event) }),
    prepareModel({ ...options, cacheDirectory }),
  ]);
  expect(other).toBe(one);
  expect(readdirSync(join(cacheDirectory, 'models'))).toEqual([basename(one)]);
  expect(progress.at(-2).received).toBe(progress[0].total);
  stop();
  expect(await prepareModel({ ...options, cacheDirectory })).toBe(one);
  expect(await prepareModel({ ...options, cacheDirectory, precision: 'fp32' })).not.toBe(one);
});

test.each([
  [
    'damaged',
    (response, bytes) => response.end(Buffer.from(bytes).fill(0, 5000, 5001).fill(1, 5001, 5002)),
    /arrived damaged/,
  ],
  [
    'cut off',
    (response, bytes) => response.write(bytes.subarray(0, 100), () => response.destroy()),
    /Could not download/,
  ],
  ['refused', (response) => response.writeHead(503).end(), /answered 503/],
])('a %s download leaves nothing behind', async (_, send, message) => {
  const { options } = await startHub(send);
  const cacheDirectory = temporaryFolder();
  await expect(prepareModel({ ...options, cacheDirectory })).rejects.toThrow(message);
  expect(filesIn(cacheDirectory)).toEqual([]);
});

test('a write that fails halfway leaves nothing behind', async () => {
  const parent = temporaryFolder();
  const fill = async (partial) => {
    writeFileSync(join(partial, 'first'), 'x');
    throw new Error('no space left on device');
  };
  await expect(ensureFolder(join(parent, 'model'), fill)).rejects.toThrow('no space');
  expect(readdirSync(parent)).toEqual([]);
});

test.each([
  [
    'another architecture',
    (folder) => writeFileSync(join(folder, 'config.json'), '{"model_type": "t5"}'),
    /config\.json: the model type is "t5"/,
  ],
  [
    'cut-off weights',
    (folder) => truncateSync(join(folder, 'model.safetensors'), 9000),
    /model\.safetensors: the file is cut short/,
  ],
])('a folder with %s is refused, though it was built before', async (_, spoil, message) => {
  const options = { model: temporaryFolder(), cacheDirectory: temporaryFolder() };
  cpSync(TINY_BERT, options.model, { recursive: true });
  await prepareModel(options);
  spoil(options.model);
  await expect(prepareModel(options)).rejects.toThrow(message);
});
