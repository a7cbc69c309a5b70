import type { Span, TokenRange } from '@askfacts/core';

type Range = Pick<Span, 'start' | 'end'>;

function firstIndex(tokens: readonly Range[], isPast: (token: Range) => boolean): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(tokens[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The tokens that a span touches. */
export function tokenRangeOf(tokens: readonly Range[], { start, end }: Range): TokenRange {
  return {
    from: firstIndex(tokens, (token) => token.end > start),
    to: firstIndex(tokens, (token) => token.start >= end),
  };
}
