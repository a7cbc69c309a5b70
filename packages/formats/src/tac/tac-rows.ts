import { AskfactsError } from '@askfacts/core';
import { type Input, nameOf, readLines } from '@askfacts/io';

export interface TacRow {
  readonly cells: readonly string[];
  readonly refuse: (message: string) => never;
}

/** TAC's files have tabs between cells, no header and no quoting. */
export async function* readTacRows(input: Input): AsyncGenerator<TacRow> {
  for await (const { text, line } of readLines(input)) {
    if (text.trim() === '') continue;
    yield {
      cells: text.split('\t').map((cell) => cell.trim()),
      refuse(message) {
        throw new AskfactsError('INVALID_INPUT', message, { file: nameOf(input), line });
      },
    };
  }
}
