import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { AskfactsError } from '@askfacts/core';
import type { LookupTable } from './lookup-table.js';
import type { Weights } from './weights.js';

/** What is known of words and names before any context is seen. `lexicon.ts` says how the values are packed. */
export interface Tables {
  readonly usage: LookupTable;
  readonly vectors: LookupTable;
  readonly genders: LookupTable;
  readonly names: LookupTable;
  /** Indices into `clusterPaths`. */
  readonly clusters: LookupTable;
  /** Brown cluster paths as numbers, with a 1 before the first bit. */
  readonly clusterPaths: Int32Array;
}

export interface Model {
  readonly tables: Tables;
  readonly partsOfSpeech: Weights;
  readonly nameLabels: Weights;
  readonly nameTypes: Weights;
}

/** Raise it when the layout, the hashes or the features change. */
const VERSION = 1;
const ARRAYS = { Int8Array, Uint16Array, Int32Array };

export const SHIPPED_MODEL = fileURLToPath(new URL('../../models/tagger.bin', import.meta.url));

interface ArrayEntry {
  readonly array: keyof typeof ARRAYS;
  readonly offset: number;
  readonly length: number;
}

function aligned(offset: number): number {
  return Math.ceil(offset / 4) * 4;
}

/** One line of JSON with the model's shape, then its arrays, little-endian, each at a multiple of four bytes. */
export function encodeModel(model: Model): Uint8Array {
  const chunks: Uint8Array[] = [];
  let offset = 0;
  const header = JSON.stringify({ version: VERSION, model }, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const entry = { array: value.constructor.name, offset, length: (value as Int8Array).length };
    const chunk = new Uint8Array(aligned(value.byteLength));
    chunk.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    chunks.push(chunk);
    offset += chunk.length;
    return entry;
  });
  return Buffer.concat([Buffer.from(`${header.padEnd(aligned(header.length + 1) - 1)}\n`), ...chunks]);
}

export function readModel(file: string): Model {
  const bytes = readFileSync(file);
  const bodyStart = bytes.indexOf('\n') + 1;
  const header = bytes.toString('latin1', 0, bodyStart);
  if (!header.startsWith(`{"version":${VERSION},`)) {
    const message = `not a tagger model of format ${VERSION}. Reinstall @askfacts/text, or train the model again.`;
    throw new AskfactsError('MODEL_UNSUPPORTED', message, { file });
  }
  const revive = (_: string, value: Partial<ArrayEntry>): unknown =>
    value.array
      ? new ARRAYS[value.array](bytes.buffer, bytes.byteOffset + bodyStart + value.offset!, value.length)
      : value;
  return (JSON.parse(header, revive) as { model: Model }).model;
}
