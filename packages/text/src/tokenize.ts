import { type Span, spanOf } from '@askfacts/core';
import {
  LEADING_ABBREVIATIONS,
  NUMBERING_ABBREVIATIONS,
  SENTENCE_OPENERS,
  TRAILING_ABBREVIATIONS,
} from './word-lists.js';

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u00ad]`;
const CLITIC = String.raw`['’](?:[sSdm]|re|ve|ll)(?!${LETTER})`;
const URL = String.raw`(?:https?://|www\.)[^\s<>"“”()\[\]]{0,2000}[\p{L}\p{N}/=#_]`;
const EMAIL = String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`;
const DOTTED = String.raw`(?:(?:Ph|Ed|LL|\p{L})\.){1,8}(?:\p{L}|Sc|Phil)(?:\.|(?!${LETTER}))`;
const NUMBER = String.raw`\d{1,30}(?:[.,:]\d{1,30}){1,12}`;
// CVE-2025-2207: its numbers are neither years nor counts.
const IDENTIFIER = String.raw`[A-Z]{2,10}(?:-\d{1,10}){2,5}(?!${LETTER})`;
// What holds a word together: O'Neil, AT&T, snake_case, Node.js.
const JOINER = String.raw`(?!${CLITIC})['’](?=\p{L})|(?<=\p{Lu})&(?=\p{Lu})|_|\.(?=(?:com|org|net|io|ai|js|gov|edu)\b)`;
const WORD = String.raw`${LETTER}{1,500}(?:(?:${JOINER})${LETTER}{1,500}){0,20}(?:(?<=\b[A-Z])(?:\+\+|#))?`;
const SYMBOL = String.raw`\p{RI}\p{RI}|\.{2,9}|-{2,9}|[^\s\u200b](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic}){0,30}`;
const TOKEN = new RegExp([URL, EMAIL, DOTTED, NUMBER, IDENTIFIER, CLITIC, WORD, SYMBOL].join('|'), 'gu');

const NEXT_WORD = /\s{0,20}["“]?(\p{L}[\p{L}\p{M}]{0,20}\.?|\d)/uy;

/** The word or digit that follows an offset, with its full stop if it has one. */
export function wordAfter(text: string, offset: number): string {
  NEXT_WORD.lastIndex = offset;
  return NEXT_WORD.exec(text)?.[1] ?? '';
}

/** Whether the full stop after `word`, which ends at `end`, belongs to it. */
export function ownsFullStop(word: string, text: string, end: number): boolean {
  if (LEADING_ABBREVIATIONS.has(word) || TRAILING_ABBREVIATIONS.has(word)) return true;
  if (NUMBERING_ABBREVIATIONS.has(word)) return /^\d/.test(wordAfter(text, end + 1));
  if (!/^\p{Lu}\p{M}?$/u.test(word)) return false;
  const next = wordAfter(text, end + 1);
  return next !== '' && !SENTENCE_OPENERS.has(next);
}

const SPACE = 32;
const FULL_STOP = 46;

/** The end of a run of ASCII letters that a space follows, or -1. Most tokens are such, and need no pattern. */
function plainWordEnd(text: string, start: number): number {
  let end = start;
  for (let code = text.charCodeAt(end) | 32; code >= 97 && code <= 122; code = text.charCodeAt(end) | 32) end++;
  return end > start && end - start <= 500 && text.charCodeAt(end) === SPACE ? end : -1;
}

/** Calls `visit` with the offsets of each token. */
export function scanTokens(text: string, visit: (start: number, end: number) => void): void {
  for (let offset = 0; offset < text.length;) {
    let start = text.charCodeAt(offset) === SPACE ? offset + 1 : offset;
    let end = start === 0 || start > offset ? plainWordEnd(text, start) : -1;
    if (end < 0) {
      TOKEN.lastIndex = start;
      const match = TOKEN.exec(text);
      if (!match) return;
      const word = match[0];
      start = match.index;
      end = start + word.length;
      if (text.charCodeAt(end) === FULL_STOP && ownsFullStop(word, text, end)) end++;
      else if (word.length > 3 && /n['’]t$/.test(word)) {
        visit(start, end - 3);
        start = end - 3;
      }
    }
    visit(start, end);
    offset = end;
  }
}

/** Words, numbers, addresses and marks. Hyphens and clitics ('s, n't) stand alone; abbreviations keep their stop. */
export function tokenize(text: string): Span[] {
  const tokens: Span[] = [];
  scanTokens(text, (start, end) => tokens.push(spanOf(text, start, end)));
  return tokens;
}
