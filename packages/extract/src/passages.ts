import { contains, spanOf, type Span } from '@askfacts/core';
import type { Mention, Sentence, Token } from '@askfacts/text';

/** How far from a mention, in tokens, the reader is sure to look. It keeps the cost of an endless sentence linear. */
const REACH = 60;

/** What the reader sees at once: a sentence, or a stretch of a very long one. */
export interface Passage extends Span {
  readonly tokens: readonly Token[];
  readonly mentions: readonly Mention[];
  /** The mentions to ask about here. In a long sentence, the others have a passage of their own. */
  readonly anchors: readonly Mention[];
}

export function* passagesOf(sentence: Sentence): Generator<Passage> {
  const { tokens, mentions } = sentence;
  if (tokens.length <= 3 * REACH) {
    yield { ...sentence, anchors: mentions };
    return;
  }
  const edge = (token: number): number => (token >= tokens.length ? sentence.end : tokens[Math.max(token, 0)]!.start);
  let [firstMention, nextMention] = [0, 0];
  for (let first = 0; first < tokens.length; first += REACH) {
    const around = tokens.slice(Math.max(first - REACH, 0), first + 2 * REACH);
    const [start, end] = [around[0]!.start, around.at(-1)!.end];
    while (mentions[firstMention] && mentions[firstMention]!.start < start) firstMention++;
    while (mentions[nextMention] && mentions[nextMention]!.end <= end) nextMention++;
    const inside = mentions.slice(firstMention, nextMention);
    const anchors = inside.filter((mention) => mention.start >= edge(first) && mention.start < edge(first + REACH));
    yield { ...slice(sentence, start, end), tokens: around, mentions: inside, anchors };
  }
}

/** A span of the document, cut from a span that holds it. */
export function slice(outer: Span, start: number, end: number): Span {
  return { ...spanOf(outer.text, start - outer.start, end - outer.start), start, end };
}

export function tokensIn({ tokens }: Passage, range: Pick<Span, 'start' | 'end'>): Token[] {
  return tokens.filter((token) => contains(range, token));
}

/** The stretch that separates two spans, whichever comes first. */
export function gapBetween(a: Span, b: Span): Pick<Span, 'start' | 'end'> {
  return { start: Math.min(a.end, b.end), end: Math.max(a.start, b.start) };
}
