import { overlaps } from '@askfacts/core';
import { normalizeNumber, SCALES, SMALL_NUMBERS } from '../normalize-number.js';
import { MONTHS } from '../word-lists.js';
import { dateReadings } from './readings.js';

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

function* matches(text: string, pattern: RegExp, valuesOf: (spelling: string) => string[]): Generator<Quantity> {
  for (const { 0: spelling, index } of text.matchAll(pattern)) {
    yield { start: index, end: index + spelling.length, values: valuesOf(spelling) };
  }
}

export function findQuantities(text: string): Quantity[] {
  const withMonths = (spelling: string): string[] => dateReadings(spelling).flatMap((date) => [date, date.slice(0, 7)]);
  const dates = /\d/.test(text) ? [...matches(text, DATE, withMonths)] : [];
  const numbers = [...matches(text, NUMBER, (spelling) => [normalizeNumber(spelling) ?? []].flat())];
  // The year of a date stands for itself; its day does not.
  const isDay = (number: Quantity): boolean =>
    number.end - number.start < 3 && dates.some((date) => overlaps(date, number));
  return [...dates, ...numbers.filter((number) => !isDay(number))];
}
