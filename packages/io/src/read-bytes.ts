import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { AskfactsError } from '@askfacts/core';
import { type Input, nameOf } from './input.js';
import { MAX_EXPANSION, MAX_TEXT_BYTES } from './limits.js';

/** Streams an input's bytes, unpacked if its name ends in `.gz` or `.bz2`. */
export async function* readBytes(input: Input): AsyncGenerator<Uint8Array> {
  const file = nameOf(input);
  const stored = storedBytes(input);
  if (/\.gz$/i.test(file)) yield* unpacked(stored, gunzip, file);
  else if (/\.bz2$/i.test(file)) yield* unpacked(stored, bunzip, file);
  else yield* stored;
}

/** Words a failure of the file system for the user. */
export function fileError(error: unknown, file: string): unknown {
  const { code } = error as NodeJS.ErrnoException;
  const details = { file, cause: error };
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return new AskfactsError('NOT_FOUND', 'no such file or folder.', details);
  if (code === 'EISDIR') return new AskfactsError('INVALID_INPUT', 'this is a folder. Name a file.', details);
  if (code === 'EACCES') return new AskfactsError('INVALID_INPUT', 'you have no permission to read it.', details);
  return error;
}

type Bytes = AsyncIterable<Uint8Array>;

async function* storedBytes(input: Input): Bytes {
  if (typeof input !== 'string') return yield* input.bytes;
  try {
    yield* input === '-' ? process.stdin : createReadStream(input);
  } catch (error) {
    throw fileError(error, input);
  }
}

function gunzip(bytes: Bytes): Bytes {
  // A failure reaches the caller through the iterator.
  return pipeline(Readable.from(bytes), createGunzip({ chunkSize: 64 * 1024 }), () => {});
}

async function* bunzip(bytes: Bytes): Bytes {
  const { default: unbzip2 } = await import('unbzip2-stream');
  // The library's stream predates async iteration and does not hold back its output, so it is fed by hand.
  const unpacker = unbzip2();
  const ready: Uint8Array[] = [];
  let failure: unknown;
  unpacker.on('error', (error) => (failure ??= error));
  unpacker.on('data', (chunk: Uint8Array) => {
    // A few kilobytes can hold gigabytes. Throwing here makes the library stop.
    if (ready.reduce((size, { length }) => size + length, 0) > MAX_TEXT_BYTES) throw new Error('too much at once');
    ready.push(chunk);
  });
  for await (const chunk of bytes) {
    unpacker.write(Buffer.from(chunk));
    yield* ready.splice(0);
    if (failure) throw failure;
  }
  unpacker.end();
  yield* ready;
  if (failure) throw failure;
}

async function* unpacked(stored: Bytes, unpack: (bytes: Bytes) => Bytes, file: string): Bytes {
  let [packedSize, size] = [0, 0];
  async function* counted(): Bytes {
    for await (const chunk of stored) {
      packedSize += chunk.length;
      yield chunk;
    }
  }
  try {
    for await (const chunk of unpack(counted())) {
      size += chunk.length;
      if (size > MAX_TEXT_BYTES && size > packedSize * MAX_EXPANSION) {
        const message = `it unpacks to over ${MAX_EXPANSION} times its size. If you trust it, unpack it first.`;
        throw new AskfactsError('LIMIT_EXCEEDED', message, { file });
      }
      yield chunk;
    }
  } catch (cause) {
    if (cause instanceof AskfactsError) throw cause;
    const message = `it cannot be unpacked (${(cause as Error).message}). It is damaged, cut short or not compressed.`;
    throw new AskfactsError('INVALID_INPUT', message, { file, cause });
  }
}
