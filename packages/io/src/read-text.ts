import { isUtf8 } from 'node:buffer';
import { AskfactsError, type ErrorDetails } from '@askfacts/core';
import { type Input, nameOf } from './input.js';
import { MAX_TEXT_BYTES, MEGABYTE } from './limits.js';
import { readBytes } from './read-bytes.js';

const decoder = new TextDecoder();

/** Decodes UTF-8, without its byte-order mark, and refuses anything else. */
export function decodeText(bytes: Uint8Array, place: ErrorDetails): string {
  if (!bytes.includes(0) && isUtf8(bytes)) return decoder.decode(bytes);
  const cause = bytes.includes(0) ? ': it has NUL bytes, as UTF-16 and binary files do' : '';
  throw new AskfactsError('INVALID_INPUT', `this is not UTF-8 text${cause}. Save or convert it as UTF-8.`, place);
}

export function tooLarge(what: string, place: ErrorDetails, limit = MAX_TEXT_BYTES): AskfactsError {
  return new AskfactsError('LIMIT_EXCEEDED', `${what} is over the limit of ${limit / MEGABYTE} MB. Split it.`, place);
}

export async function readAllBytes(input: Input, limit = MAX_TEXT_BYTES): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(input)) {
    size += chunk.length;
    if (size > limit) throw tooLarge('the file', { file: nameOf(input) }, limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

export async function readText(input: Input, limit = MAX_TEXT_BYTES): Promise<string> {
  return decodeText(await readAllBytes(input, limit), { file: nameOf(input) });
}
