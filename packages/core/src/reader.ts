import type { Span } from './text.js';

export interface Query {
  readonly question: string;
  readonly context: string;
}

/** A span of the query's context. */
export interface Answer extends Span {
  /** The span's probability when weighed against "no answer" alone: above 0.5, it wins. */
  readonly confidence: number;
}

export interface ReadOptions {
  /** The global threshold p_min of Levy et al., section 5. Default 0.5; lower values show answers that lost to "no answer". */
  readonly minConfidence?: number;
  readonly signal?: AbortSignal;
}

export interface Reader {
  /** For each query its answers, best first and never overlapping; none where the context does not answer it. */
  read(queries: readonly Query[], options?: ReadOptions): Promise<Answer[][]>;
  close(): Promise<void>;
}

/** A sentence about an entity and the values that it gives for a relation: none, if it does not state it. */
export interface SlotExample {
  readonly relation: string;
  readonly entity: string;
  readonly sentence: string;
  readonly answers: readonly string[];
}

/** A slot example with the template that asks for it, such as "Who founded {subject}?". */
export interface ReadingExample extends SlotExample {
  readonly template: string;
}
