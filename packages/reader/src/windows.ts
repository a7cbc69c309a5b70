import { AskfactsError } from '@askfacts/core';
import type { Sequence } from './encoder.js';
import type { Layout } from './model/model-files.js';
import type { TokenizedContext, Word } from './tokenizer.js';

/** The length that SQuAD models are trained at. */
const WINDOW_TOKENS = 384;

export interface Window {
  readonly sequence: Sequence;
  readonly words: readonly Word[];
  /** Added to a context token's index, gives its position in the sequence. */
  readonly shift: number;
}

/** Covers the context with windows that overlap by a third, so that every statement is whole in one of them. */
export function windowsOf(question: readonly number[], { ids, words }: TokenizedContext, layout: Layout): Window[] {
  const head = [layout.opening, ...question, ...layout.separator];
  const longestHead = Math.floor(layout.maxTokens * 0.75);
  if (head.length > longestHead) {
    throw new AskfactsError(
      'LIMIT_EXCEEDED',
      `A question has ${head.length} tokens; this model takes at most ${longestHead}.`,
    );
  }
  const room =
    (head.length > WINDOW_TOKENS / 2 ? layout.maxTokens : Math.min(WINDOW_TOKENS, layout.maxTokens)) - head.length - 1;

  const windows: Window[] = [];
  for (let first = 0; first < words.length;) {
    const from = words[first]!.firstToken;
    let next = first + 1;
    while (next < words.length && words[next]!.lastToken < from + room) next++;
    // A single word longer than a window, such as a blob of base64, is known by its beginning.
    const body = ids.slice(from, Math.min(words[next - 1]!.lastToken + 1, from + room));
    const sequenceIds = Int32Array.from([...head, ...body, layout.closing]);
    const segments = new Int32Array(sequenceIds.length).fill(layout.contextSegment, head.length);
    windows.push({
      sequence: { ids: sequenceIds, segments },
      words: words.slice(first, next),
      shift: head.length - from,
    });
    first = next === words.length ? next : next - Math.floor((next - first) / 3);
  }
  return windows;
}
