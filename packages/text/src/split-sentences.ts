import { type Span, spanOf } from '@askfacts/core';
import { breaksSentence } from './line-breaks.js';
import { ownsFullStop, wordAfter } from './tokenize.js';
import { LEADING_ABBREVIATIONS, SENTENCE_OPENERS } from './word-lists.js';

/** A longer run with no boundary comes in several pieces, so that work per sentence is bounded. */
export const MAX_SENTENCE_LENGTH = 10_000;

// A closing mark with the quotes and citations after it, or a line break.
const CANDIDATE =
  /[.!?…]{1,9}["'”’»)\]*_]{0,4}(?:\[(?:\d{1,3}|citation needed)\]){0,9}(?=\s)|(?<=\p{Ll}{3})\.(?=\p{Lu}\p{Ll}{0,9} )|[。！？]|\r\n|[\n\r\f\u2028\u2029]/gu;
// White space, then the marker of a heading, list item or quotation.
const LEAD_IN = /[\s\u200b]*(?:(?:#{1,6}|[-*+•▪◦‣●]|>+|\(?(?:\d{1,3}|[a-z])[.)])[ \t]+(?=\S)){0,3}/y;
const BLANK_LINE = /[ \t\u00a0>]*(?:[\n\r\f\u2028\u2029]|$)/y;
const LAST_WORD = /[\p{L}\p{M}\p{N}.&'’]*$/u;
const GOES_ON = /\s{1,20}(?:\p{Ll}(?!\p{L}?\p{Lu})|[,;:])/uy;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

function markEndsSentence(text: string, start: number, mark: string): boolean {
  const end = start + mark.length;
  const goesOn = matchesAt(GOES_ON, text, end);
  if (mark !== '.') return !goesOn && !(mark.startsWith('.)') && ownsLastStop(text, start, end));
  if (ownsLastStop(text, start, end)) return false;
  // Text taken from web pages often lacks the space: "in Rome.She moved".
  if (/\S/.test(text[end] ?? '')) return opensSentence(text, end);
  // A lower-case start ("ripgrep is fast") counts, unless it follows what may be an unknown abbreviation.
  return !goesOn || /[\p{L}\d)]{4}$/u.test(text.slice(Math.max(0, start - 4), start));
}

/** Whether the stop at `start` closes an abbreviation inside a sentence. */
function ownsLastStop(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  const word = LAST_WORD.exec(before.slice(before.lastIndexOf(' ') + 1))![0];
  if (LEADING_ABBREVIATIONS.has(word)) return !(/^(?:St|[a-d])$/.test(word) && opensSentence(text, end));
  if (/^(?:\p{L}{1,2}\.)+\p{L}{1,2}$/u.test(word)) return !opensSentence(text, end);
  if (!ownsFullStop(word, text, start)) return false;
  // "Acme Inc. Ada Voss runs it" is two sentences; "Acme Inc. CEO Ada Voss" is one.
  return !opensSentence(text, end) && !(/^(?:Inc|Ltd|Corp|etc)$/.test(word) && startsName(wordAfter(text, end)));
}

function opensSentence(text: string, offset: number): boolean {
  return SENTENCE_OPENERS.has(wordAfter(text, offset).replace(/(?<=\p{Ll})\.$/u, ''));
}

function startsName(word: string): boolean {
  return (
    /^\p{Lu}\p{Ll}/u.test(word) && !/^(?:Chief|Chair|President|Vice|Director|Executive|Founder|Ltd|Inc)/.test(word)
  );
}

/** Where to cut a run that is too long: after a clause if possible, else between words, else between characters. */
function forcedEnd(window: string): number {
  const clause = Math.max(window.lastIndexOf('; '), window.lastIndexOf(', '));
  if (clause > window.length / 2) return clause + 1;
  const space = window.lastIndexOf(' ');
  if (space > window.length / 2) return space;
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}

function sentenceEnd(text: string, start: number, firstLineStart: number): number {
  const window = text.slice(start, start + MAX_SENTENCE_LENGTH);
  let lineStart = firstLineStart;
  CANDIDATE.lastIndex = 0;
  for (let match = CANDIDATE.exec(window); match; match = CANDIDATE.exec(window)) {
    const [mark] = match;
    const at = start + match.index;
    const after = at + mark.length;
    if (mark.trim() !== '') {
      if (/[。！？]/.test(mark) || markEndsSentence(text, at, mark)) return after;
    } else if (matchesAt(BLANK_LINE, text, after) || breaksSentence(text, lineStart, at, after)) return at;
    else lineStart = after;
  }
  return start + (start + window.length === text.length ? window.length : forcedEnd(window));
}

/** Sentences, headings and list items, without the white space and list markers between them. */
export function* splitSentences(text: string): Iterable<Span> {
  for (let offset = 0; ;) {
    matchesAt(LEAD_IN, text, offset);
    const start = LEAD_IN.lastIndex;
    if (start >= text.length) return;
    const reach = Math.max(0, start - 200);
    const lineStart = reach + text.slice(reach, start).lastIndexOf('\n') + 1;
    offset = sentenceEnd(text, start, lineStart);
    yield spanOf(text, start, start + text.slice(start, offset).trimEnd().length);
  }
}
