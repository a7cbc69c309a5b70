import { LINKING_WORDS, SENTENCE_OPENERS } from './word-lists.js';

/** Nobody wraps lines wider than this, so only this much of a line is looked at. */
const WIDEST_WRAP = 160;
/** A line this short that nothing runs on from is taken as an item of its own. */
const SHORT_LINE = 50;

const BLOCK_START = /^\s*(?:#{1,6}\s|[-*+•▪◦‣●]\s|\||```|~~~|[-=*_]{3,}\s*$)/;
const BLOCK_LINE = /^\s*(?:#{1,6}\s|\||```|~~~|[-=*_]{3,}\s*$)/;
const NUMBERED = /^\s*\(?(\d{1,3}|[a-z])[.)]\s/;
const LABELLED = /^\s*[*_]*\p{Lu}[\p{L} ]{0,24}[*_]*:[*_]*\s/u;
const VERB = /\s(?:is|are|was|were|has|have|had|will|said|\p{Ll}{3,}ed)(?:\s|$)/u;

function lineFrom(text: string, start: number): string {
  return /^.*/.exec(text.slice(start, start + WIDEST_WRAP))![0];
}

/**
 * Whether a line break ends a sentence that has no closing mark, as after a heading or a list item, or only wraps it.
 * The line runs from `lineStart` to `lineEnd`, and the next starts at `nextStart`.
 */
export function breaksSentence(text: string, lineStart: number, lineEnd: number, nextStart: number): boolean {
  const next = lineFrom(text, nextStart);
  if (BLOCK_START.test(next) || BLOCK_LINE.test(lineFrom(text, lineStart))) return true;

  const line = text.slice(Math.max(lineStart, lineEnd - WIDEST_WRAP), lineEnd).trim();
  const lastWord = line.slice(line.lastIndexOf(' ') + 1);
  const number = NUMBERED.exec(next)?.[1];
  if (
    number &&
    (NUMBERED.test(line) || /^\s/.test(text[lineStart]!) || (number === '1' && !LINKING_WORDS.has(lastWord)))
  )
    return true;
  if (LINKING_WORDS.has(lastWord) || /[,;(–—-]$/.test(line)) return false;

  const firstWord = /^\s*["“*_[]*([\p{Lu}\d][\p{L}\d]*)/u.exec(next)?.[1];
  if (firstWord === undefined) return false;
  if (lineEnd - lineStart > WIDEST_WRAP || LABELLED.test(next) || line.includes('\t')) return true;
  if (SENTENCE_OPENERS.has(firstWord) && !/^(?:I|A|Mr|Mrs|Ms|Dr)$/.test(firstWord)) return true;
  if (line.length > SHORT_LINE || /^\p{Ll}/u.test(line) || line.endsWith('.')) return false;

  // A wrapped line is full: the next word did not fit on it.
  const hadRoom = line.length + firstWord.length < 0.8 * next.length;
  if (hadRoom && !VERB.test(line)) return true;
  const afterNext = text.slice(nextStart + next.length, nextStart + next.length + 8);
  const runsOn = /[.!?,;]/.test(next) || /^\r?\n *\p{Ll}/u.test(afterNext);
  if (runsOn) return !VERB.test(line) && VERB.test(next) && !/^\s*\S+,?\s+\p{Ll}/u.test(next);
  return !LINKING_WORDS.has(next.slice(next.lastIndexOf(' ') + 1)) && !(VERB.test(line) && !/\s/.test(next.trim()));
}
