import { overlaps } from '@askfacts/core';
import type { Window } from './windows.js';

const MAX_ANSWER_WORDS = 30;
const MAX_ANSWERS_PER_WINDOW = 8;
/** A span head spreads some weight over every runner-up, so one that trails the best by this much is no answer. */
const RUNNER_UP_GAP = 10;

export interface ScoredSpan {
  readonly start: number;
  readonly end: number;
  /** log P(span) - log P(no answer). */
  readonly margin: number;
}

/** Each word's best start (edge 0) or end (edge 1) logit, whichever of its tokens has it. */
function wordLogits({ words, shift, sequence }: Window, logits: Float32Array, edge: 0 | 1): number[] {
  return words.map(({ firstToken, lastToken }) => {
    let best = -Infinity;
    const last = Math.min(lastToken + shift, sequence.ids.length - 2);
    for (let position = firstToken + shift; position <= last; position++)
      best = Math.max(best, logits[2 * position + edge]!);
    return best;
  });
}

function likeliestFreeSpan(
  starts: number[],
  ends: number[],
  taken: boolean[],
): { first: number; last: number; score: number } {
  let best = { first: 0, last: 0, score: -Infinity };
  for (let first = 0; first < starts.length; first++) {
    const limit = Math.min(first + MAX_ANSWER_WORDS, starts.length);
    for (let last = first; last < limit && !taken[last]; last++) {
      const score = starts[first]! + ends[last]!;
      if (score > best.score) best = { first, last, score };
    }
  }
  return best;
}

/**
 * Levy et al., section 5: a span's probability is that of its start times that of its end, and "no answer" has one more
 * position in both softmaxes, here the opening token. The normalisers cancel, leaving a difference of logits.
 * Beyond the paper, the words that are left may hold further answers.
 */
export function decodeSpans(window: Window, logits: Float32Array, leastMargin: number): ScoredSpan[] {
  const [starts, ends] = [wordLogits(window, logits, 0), wordLogits(window, logits, 1)];
  const taken = window.words.map(() => false);
  const spans: ScoredSpan[] = [];
  let noAnswer = logits[0]! + logits[1]!;
  while (spans.length < MAX_ANSWERS_PER_WINDOW) {
    const { first, last, score } = likeliestFreeSpan(starts, ends, taken);
    const margin = score - noAnswer;
    if (score === -Infinity || margin < leastMargin) break;
    spans.push({ start: window.words[first]!.start, end: window.words[last]!.end, margin });
    taken.fill(true, first, last + 1);
    noAnswer = Math.max(noAnswer, score - RUNNER_UP_GAP);
  }
  return spans;
}

/** Neighbouring windows find the same answers: of spans that overlap, the best stays. Returns them best first. */
export function mergeWindows(windows: readonly ScoredSpan[][]): ScoredSpan[] {
  const kept = new Set<ScoredSpan>();
  const ranked = windows
    .flatMap((spans, at) => spans.map((span) => ({ span, at })))
    .sort((a, b) => b.span.margin - a.span.margin);
  for (const { span, at } of ranked) {
    const neighbours = windows.slice(Math.max(at - 3, 0), at + 4).flat();
    if (!neighbours.some((other) => kept.has(other) && overlaps(other, span))) kept.add(span);
  }
  return [...kept];
}
