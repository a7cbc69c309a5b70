import { nameKey } from '@askfacts/core';
import { findQuantities, type Quantity } from './find-quantities.js';

export interface Word {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

// Unlike `tokenize`, this never looks at context, so a name is cut the same way alone and in a sentence.
const WORD =
  /[\p{L}\p{M}\p{N}\u00ad]+(?:(?:(?<=\d)[.,](?=\d)|['’](?=\p{L}\p{L}))[\p{L}\p{M}\p{N}]+)*(?:\+\+|#)?|[^\s_\p{Pd}]/gu;
const SPACE = 32;

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Words and marks, keyed as names are. Dashes count as spaces. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let start = 0; start < text.length;) {
    let end = start;
    while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
    // Most words are plain letters before a space, and need no pattern.
    if (end === text.length || text.charCodeAt(end) === SPACE) {
      if (end > start) words.push({ key: text.slice(start, end).toLowerCase(), start, end });
      start = end + 1;
      continue;
    }
    WORD.lastIndex = start;
    const match = WORD.exec(text);
    if (!match) break;
    start = WORD.lastIndex;
    words.push({ key: /^[,.()]$/.test(match[0]) ? match[0] : nameKey(match[0]), start: match.index, end: start });
  }
  return words;
}

/** A text that is cut up once, however many spotters search it. */
export class Passage {
  readonly words: readonly Word[];
  #quantities?: Quantity[];

  constructor(readonly text: string) {
    this.words = wordsOf(text);
  }

  get quantities(): readonly Quantity[] {
    return (this.#quantities ??= findQuantities(this.text, this.words));
  }
}
