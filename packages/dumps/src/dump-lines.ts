import { AskfactsError } from '@askfacts/core';
import { type FaultHandler, type Input, type Line, nameOf, readLines, stopAtFault } from '@askfacts/io';

export interface DumpOptions {
  /** Told where a dump breaks off, after its complete records. Default: the error is thrown at that point. */
  readonly onBreak?: FaultHandler;
}

/** A dump's lines as far as they can be read, and the means to say that it ended too soon. */
export class DumpLines implements AsyncIterable<Line> {
  readonly file: string;
  #line = 0;
  #failure?: AskfactsError;

  constructor(
    private readonly input: Input,
    private readonly options: DumpOptions,
  ) {
    this.file = nameOf(input);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Line> {
    try {
      for await (const line of readLines(this.input)) {
        this.#line = line.line;
        yield line;
      }
    } catch (error) {
      // A cut can fall inside the compressed stream, or inside a character.
      if (this.#line === 0 || !(error instanceof AskfactsError) || error.code !== 'INVALID_INPUT') throw error;
      this.#failure = error;
    }
  }

  /** Call after the last line, with whether the format's own ending was seen. */
  finish(isComplete: boolean, lastRecord: string | undefined): void {
    const cause = this.#failure;
    if (isComplete && !cause) return;
    const kept = lastRecord === undefined ? 'It has no complete record.' : `Its last complete record is ${lastRecord}.`;
    const message = `the dump breaks off here. ${kept}${cause ? `\n${cause.message}` : ''}`;
    const { onBreak = stopAtFault } = this.options;
    onBreak(new AskfactsError('INVALID_INPUT', message, { file: this.file, line: this.#line, cause }));
  }
}
