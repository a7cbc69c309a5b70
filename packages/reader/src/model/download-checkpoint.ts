import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { AskfactsError, collect } from '@askfacts/core';
import { listFiles, type ListFileEntry } from '@huggingface/hub';
import type { ModelOptions } from './model-options.js';

const WANTED = [
  'config.json',
  'model.safetensors',
  'tokenizer.json',
  'tokenizer_config.json',
  'vocab.json',
  'merges.txt',
  'vocab.txt',
];

export interface HubModel {
  readonly name: string;
  readonly revision: string;
}

async function saveChecked(
  response: Response,
  file: ListFileEntry,
  target: string,
  onBytes: (count: number) => void,
): Promise<void> {
  if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status} for ${file.path}`);
  // The hub lists a large file's SHA-256 and a small file's git object id.
  const hash = file.lfs ? createHash('sha256') : createHash('sha1').update(`blob ${file.size}\0`);
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        hash.update(chunk);
        onBytes(chunk.length);
        yield chunk;
      }
    },
    createWriteStream(join(target, file.path), { flush: true }),
  );
  if (hash.digest('hex') !== (file.lfs?.oid ?? file.oid))
    throw new Error(`${file.path} arrived damaged: its hash is not the listed one`);
}

export async function downloadCheckpoint(
  { name, revision }: HubModel,
  target: string,
  options: ModelOptions,
): Promise<void> {
  const { hubUrl = process.env.HF_ENDPOINT || 'https://huggingface.co', signal, onProgress } = options;
  const token = process.env.HF_TOKEN;
  const request: typeof fetch = (url) =>
    fetch(url, { signal, headers: token ? { authorization: `Bearer ${token}` } : {} });
  try {
    const listed = await collect(listFiles({ repo: name, revision, hubUrl, fetch: request }));
    const files = listed.filter(({ path }) => WANTED.includes(path));
    if (!files.some(({ path }) => path === 'model.safetensors')) throw new Error('it has no model.safetensors');
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let received = 0;
    for (const file of files) {
      const response = await request(`${hubUrl}/${name}/resolve/${encodeURIComponent(revision)}/${file.path}`);
      await saveChecked(response, file, target, (count) =>
        onProgress?.({ step: 'download', model: name, received: (received += count), total }),
      );
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const { message, cause: detail } = cause as Error;
    throw new AskfactsError(
      'MODEL_UNAVAILABLE',
      `Could not download the model "${name}" from ${hubUrl}: ${message}${detail instanceof Error ? ` (${detail.message})` : ''}.\n` +
        'Check the name, the network and the free disk space, or give the path of a folder that holds the model.',
      { cause },
    );
  }
}
