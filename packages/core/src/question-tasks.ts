import type { ErrorDetails } from './error.js';
import type { ReadingExample } from './reader.js';

/** Someone writes questions about X that each of the sentences answers with its marked words. */
export interface CollectionTask {
  /** Starts with a code for the relation, so that it does not give a hidden name away. */
  readonly id: string;
  readonly shownName?: string;
  readonly sentences: readonly string[];
}

type Place = Pick<ErrorDetails, 'file' | 'line'>;

/** A question as someone wrote it for a collection task. */
export interface WrittenQuestion extends Place {
  readonly task: string;
  readonly question: string;
}

/** Someone's answer to a verification task: none, if they found the question unanswerable. */
export interface GivenAnswer extends Omit<ReadingExample, 'answers'>, Place {
  readonly given: readonly string[];
}
