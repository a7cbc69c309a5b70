import { overlaps } from '@askfacts/core';
import { normalizeNumber, SCALES, SMALL_NUMBERS } from '../normalize-number.js';
import { MONTHS } from '../word-lists.js';
import { dateReadings, PLAIN_INTEGER } from './readings.js';

/** A date or a number in a text, and the values that it states: "3 May 2009" states 2009-05-03 and 2009-05. */
export interface Quantity {
  readonly start: number;
  readonly end: number;
  readonly values: readonly string[];
}

const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\b\\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:\s?,\s*|\sof\s|\s+|-)\d{3,4}\b`;
const DATE = new RegExp(
  [
    String.raw`${DAY}\.?(?:\sof\s|\s+|-)${MONTH}(?:${YEAR})?`,
    String.raw`${MONTH}(?:\s+(?:the\s)?${DAY}(?:${YEAR})?|${YEAR})`,
    String.raw`\d{4}([-/.])\d\d?\1\d\d?\b`,
    String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}\b`,
  ]
    .map((form) => `\\b${form}`)
    .join('|'),
  'gi',
);

const SMALL = `(?:${[...SMALL_NUMBERS.keys()].join('|')})\\b`;
const SCALE = `(?:${[...SCALES.keys()].join('|')})\\b`;
const DIGITS = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+\b|\d+(?:[.,]\d+)*)`;
const NUMBER = new RegExp(
  String.raw`(?:(?<![^\s(])[-−])?(?:[$€£¥]${DIGITS}(?:[kmb]\b)?|(?<!\w|\d[.,:])${DIGITS})(?:\s?${SCALE})?(?:%|(?!\w|[.,:]\d))` +
    String.raw`|\b${SMALL}(?:(?:[\s-]|(?<=hundred|thousand)\sand\s)(?:${SMALL}|${SCALE}))*`,
  'gi',
);

function matches(text: string, pattern: RegExp, valuesOf: (spelling: string) => string[]): Quantity[] {
  const found: Quantity[] = [];
  // `matchAll` would copy these long patterns for each sentence.
  for (let match; (match = pattern.exec(text));) {
    found.push({ start: match.index, end: pattern.lastIndex, values: valuesOf(match[0]) });
  }
  return found;
}

const dateValues = (spelling: string): string[] => dateReadings(spelling).flatMap((date) => [date, date.slice(0, 7)]);

function numberValues(spelling: string): string[] {
  const value = PLAIN_INTEGER.test(spelling) ? spelling : normalizeNumber(spelling);
  return value === undefined ? [] : [value];
}

/** Most texts have no digit and no number among their words, and are ruled out at once. */
export function findQuantities(text: string, words: readonly { key: string }[]): Quantity[] {
  const hasDigit = /\d/.test(text);
  if (!hasDigit && !words.some(({ key }) => SMALL_NUMBERS.has(key))) return [];
  const dates = hasDigit ? matches(text, DATE, dateValues) : [];
  // The year of a date stands for itself; its day does not.
  const numbers = matches(text, NUMBER, numberValues).filter(
    (number) => number.end - number.start > 2 || !dates.some((date) => overlaps(date, number)),
  );
  return dates.concat(numbers);
}
