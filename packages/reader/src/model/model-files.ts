export type Precision = 'int8' | 'fp32';

/** Part of each built model's folder name. Raise it whenever the files below change, so that they are built anew. */
export const MODEL_FORMAT = 3;

export const GRAPH_FILE = 'model.onnx';
export const TOKENIZER_FILE = 'tokenizer.json';
/** A byte-level BPE's tables stand apart, because the library reads these two off the main thread. */
export const VOCABULARY_FILE = 'vocab.json';
export const MERGES_FILE = 'merges.txt';
export const LAYOUT_FILE = 'layout.json';

/** How a question and its context become one sequence: opening, question, separator, context, closing. */
export interface Layout {
  readonly opening: number;
  readonly separator: readonly number[];
  readonly closing: number;
  /** The segment id of the context's tokens; the question's is 0. */
  readonly contextSegment: number;
  readonly maxTokens: number;
}
