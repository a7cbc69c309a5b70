import type { Document, EntityType, Span } from './text.js';

/** One side of a fact: the mention nearest the statement, and what it stands for. */
export interface Argument extends Span {
  /** The full name, a plain number (`12500`) or an ISO date as precise as the text (`2009-03`). */
  readonly value: string;
  readonly type: EntityType;
  /** Where the full name stands, when the mention is a pronoun, a description or a short name. */
  readonly antecedent?: Span;
}

export interface Evidence extends Span {
  /** The page on which the evidence starts, counted from 1, for paged documents. */
  readonly page?: number;
}

export interface Fact<RelationName extends string = string> {
  /** The same whenever the same fact is found at the same place. */
  readonly id: string;
  readonly document: string;
  readonly relation: RelationName;
  readonly confidence: number;
  readonly source: { readonly method: 'reader' | 'pattern' | 'svm'; readonly question?: string };
  readonly subject: Argument;
  readonly object: Argument;
  readonly evidence: Evidence;
}

export interface Progress {
  /** Documents finished. */
  readonly documents: number;
  readonly sentences: number;
  readonly words: number;
  readonly facts: number;
}

export interface ExtractOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Extractor<RelationName extends string = string> {
  /** The facts of one document, in the order of its text. Concurrent calls share the reader's batches. */
  extract(document: string | Document, options?: ExtractOptions): Promise<Fact<RelationName>[]>;
  /** The facts of many documents, in order and in bounded memory. If the input fails, the facts before the failure come first. */
  stream(
    documents: Iterable<Document> | AsyncIterable<Document>,
    options?: ExtractOptions,
  ): AsyncIterable<Fact<RelationName>>;
  close(): Promise<void>;
}
