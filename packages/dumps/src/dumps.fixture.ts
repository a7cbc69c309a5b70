import type { AskfactsError } from '@askfacts/core';
import { collect } from '@askfacts/core';
import type { Input } from '@askfacts/io';
import type { DumpOptions } from './dump-lines.js';

export const file = (content: string | Uint8Array, name = 'dump'): Input => ({ name, bytes: [Buffer.from(content)] });

/** A dump's records, and the error that says where it broke off. */
export async function readAll<Item>(read: (input: Input, options: DumpOptions) => AsyncIterable<Item>, input: Input) {
  let broke: AskfactsError | undefined;
  const records = await collect(read(input, { onBreak: (error) => (broke = error) }));
  return { records, broke };
}
