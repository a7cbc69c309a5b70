import type { Span } from '@askfacts/core';
import type { Token } from '../mention.js';

/** "His" is, "him" is not, and "her" is before a noun. */
export function isPossessivePronoun(pronoun: Span, { tokens }: { readonly tokens: readonly Token[] }): boolean {
  if (pronoun.text.toLowerCase() !== 'her') return /^(his|its|their|my|our)$/i.test(pronoun.text);
  return ['NOUN', 'PROPN', 'ADJ', 'NUM'].includes(tokens.find(({ start }) => start >= pronoun.end)?.pos ?? '');
}
