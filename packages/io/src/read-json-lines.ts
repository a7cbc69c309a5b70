import { AskfactsError, type ErrorDetails } from '@askfacts/core';
import { type Input, nameOf } from './input.js';
import { readLines } from './read-lines.js';

export interface JsonLine {
  readonly value: unknown;
  readonly line: number;
}

/** Takes a fault in one line or row. If it returns, reading goes on with the next. */
export type FaultHandler = (error: AskfactsError) => void;

export const stopAtFault: FaultHandler = (error) => {
  throw error;
};

export function parseJson(text: string, place: ErrorDetails): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new AskfactsError('INVALID_INPUT', `this is not valid JSON (${(cause as Error).message}).`, place);
  }
}

/** Streams the value on each line that is not blank. */
export async function* readJsonLines(input: Input, onFault = stopAtFault): AsyncGenerator<JsonLine> {
  const file = nameOf(input);
  for await (const { text, line } of readLines(input)) {
    if (text.trim() === '') continue;
    let value: unknown;
    try {
      value = parseJson(text, { file, line });
    } catch (error) {
      onFault(error as AskfactsError);
      continue;
    }
    yield { value, line };
  }
}
