import { spanOf, type Span } from './text.js';

const INSIDE_WORD = /(?<=[\p{L}\p{M}\p{N}])(?=[\p{L}\p{M}\p{N}])/uy;

function splitsWord(text: string, offset: number): boolean {
  INSIDE_WORD.lastIndex = offset;
  return INSIDE_WORD.test(text);
}

/** Where a phrase stands in a text as whole words, in any letter case: "Ind" is not in "India". */
export function findPhrase(text: string, phrase: string): Span[] {
  const pattern = phrase
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  if (pattern === '') return [];
  return [...text.matchAll(new RegExp(pattern, 'gi'))]
    .map((match) => spanOf(text, match.index, match.index + match[0].length))
    .filter(({ start, end }) => !splitsWord(text, start) && !splitsWord(text, end));
}
