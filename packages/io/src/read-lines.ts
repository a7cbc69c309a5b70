import { type Input, nameOf } from './input.js';
import { MAX_TEXT_BYTES } from './limits.js';
import { readBytes } from './read-bytes.js';
import { decodeText, tooLarge } from './read-text.js';

export interface Line {
  /** Without its line end. */
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

const LINE_FEED = 10;

/** Streams every line, empty ones too. A line ends with LF, CRLF or CR. */
export async function* readLines(input: Input): AsyncGenerator<Line> {
  const file = nameOf(input);
  let line = 1;
  let pending: Uint8Array[] = [];
  let pendingSize = 0;

  function hold(bytes: Uint8Array): void {
    pending.push(bytes);
    pendingSize += bytes.length;
    if (pendingSize > MAX_TEXT_BYTES) throw tooLarge('the line', { file, line });
  }
  function release(): string[] {
    const text = decodeText(pending.length === 1 ? pending[0]! : Buffer.concat(pending), { file, line });
    [pending, pendingSize] = [[], 0];
    return text.replace(/\r{1,2}$/, '').split('\r');
  }

  for await (const chunk of readBytes(input)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      hold(chunk.subarray(start, end));
      for (const text of release()) yield { text, line: line++ };
    }
    if (start < chunk.length) hold(chunk.subarray(start));
  }
  if (pendingSize > 0) for (const text of release()) yield { text, line: line++ };
}
