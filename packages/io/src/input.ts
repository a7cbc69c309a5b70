import { extname } from 'node:path';

/** Bytes that come from somewhere other than a file. The name gives their format and stands in messages. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** A path, `-` for standard input, or bytes. A name that ends in `.gz` or `.bz2` is unpacked. */
export type Input = string | NamedBytes;

export function nameOf(input: Input): string {
  if (typeof input !== 'string') return input.name;
  return input === '-' ? 'stdin' : input;
}

/** The extension of what the input holds once unpacked, in lower case: `.csv` for `News.CSV.gz`. */
export function extensionOf(input: Input): string {
  return extname(nameOf(input).replace(/\.(gz|bz2)$/i, '')).toLowerCase();
}
