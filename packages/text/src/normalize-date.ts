import { createRequire } from 'node:module';
import type * as Chrono from 'chrono-node/en';
import { MONTHS } from './word-lists.js';

const MONTH = `(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\.?`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{3,4})`;

const FORMS = [
  String.raw`(?<year>[12]\d{3}|[1-9]\d\d)`,
  String.raw`(?:${DAY}\.?(?: of |[ -])?)?${MONTH}(?: ?, ?| of |[ -])${YEAR}`,
  String.raw`${MONTH} (?:the )?${DAY}(?: ?, ?| )${YEAR}`,
  String.raw`${YEAR},? ${MONTH}(?: ${DAY})?`,
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?:t[\d:.+z-]+)?`,
  String.raw`(?<year>\d{4})-(?<month>\d\d)`,
  String.raw`(?<month>\d\d?)/(?<year>\d{4})`,
].map((form) => new RegExp(`^${form}$`));

const LEAD_IN = /^(?:(?:on|in|the|year|since|circa|c\.|ca\.|around|about|early|late|mid|ad)[ -])+/;
const LONGEST_DATE = 80;

function isoDate(year: number, month?: number, day?: number): string | undefined {
  if (month !== undefined && (month < 1 || month > 12)) return undefined;
  if (day !== undefined && new Date(Date.UTC(year, month! - 1, day)).getUTCDate() !== day) return undefined;
  const rest = [month, day].flatMap((part) => (part === undefined ? [] : String(part).padStart(2, '0')));
  return [String(year).padStart(4, '0'), ...rest].join('-');
}

function monthNumber(month: string): number {
  return Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
}

/** Rarer spellings, with weekdays, times or days in words. The library is slow to load, so it comes last. */
function parseFreeForm(text: string): string | undefined {
  const chrono = createRequire(import.meta.url)('chrono-node/en') as typeof Chrono;
  const [result, ...others] = chrono.parse(text, new Date(0));
  if (!result || others.length > 0 || result.end || result.text.length < text.length) return undefined;
  const [year, month, day] = (['year', 'month', 'day'] as const).map((part) =>
    result.start.isCertain(part) ? result.start.get(part)! : undefined,
  );
  return year && month && text.includes(String(year)) ? isoDate(year, month, day) : undefined;
}

/** An ISO date as precise as the text. Undefined for no date, one with no year, or an ambiguous one (01/02/2024). */
export function normalizeDate(text: string): string | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(LEAD_IN, '')
    .replace(/(?: ad| ce)?[.,]?$/, '');
  for (const form of FORMS) {
    const { year, month, day } = form.exec(plain)?.groups ?? {};
    if (year) return isoDate(Number(year), month ? monthNumber(month) : undefined, day ? Number(day) : undefined);
  }
  const numeric = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(plain);
  if (numeric) {
    const [first, second] = [Number(numeric[1]), Number(numeric[3])];
    if (first !== second && first <= 12 && second <= 12) return undefined;
    return isoDate(Number(numeric[4]), Math.min(first, second), Math.max(first, second));
  }
  return /\d{4}/.test(plain) && new RegExp(`\\b${MONTH}\\b`).test(plain) ? parseFreeForm(plain) : undefined;
}
