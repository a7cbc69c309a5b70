import type { EntityType } from '@askfacts/core';
import { normalizeDate } from '../normalize-date.js';
import { normalizeNumber, SCALES, SMALL_NUMBERS } from '../normalize-number.js';
import { MONTHS } from '../word-lists.js';
import { isJoiningHyphen, lowerAt, type Parse, posAt, type ValueDraft, valueOf } from './draft.js';
import { CLASSIFYING_NOUNS } from './nouns.js';

const MONTH_NAMES = MONTHS.flatMap((name) => [name, name.slice(0, 3)]).concat('sept');
const MONTH_FORMS = new Set(MONTH_NAMES.flatMap((name) => [name, `${name}.`]));
const MONTH = `(?:${MONTH_NAMES.join('|')})\\b\\.?`;
const DAY = String.raw`(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`\d{3,4}(?![.,]?\d)`;
const SCALE = `(?:${[...SCALES.keys()].join('|')}|dozen)\\b`;
const SMALL = `(?:${[...SMALL_NUMBERS.keys()].join('|')})\\b`;
const DIGITS = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+\b|\d+(?:[.,]\d+)*)`;
const AMOUNT = String.raw`(?:${DIGITS}(?:\s*${SCALE})?|(?:a\s+${SCALE}|${SMALL})(?:[\s-]+(?:${SMALL}|${SCALE})|(?<=hundred|thousand)\s+and\s+${SMALL}){0,12})`;
const CURRENCY = String.raw`(?:[a-z]{0,3}\p{Sc}|usd|eur|gbp|chf|jpy|rs\.?)`;

function form(type: EntityType, pattern: string): { type: EntityType; pattern: RegExp } {
  return { type, pattern: new RegExp(pattern, 'iuy') };
}

/** Tried in order. */
const FORMS = [
  form('date', String.raw`(?:${DAY}\.?(?:\s+of)?[\s-]+)?${MONTH}(?:\s*,\s*|\s+of\s+|[\s-]+)${YEAR}`),
  form('date', String.raw`${MONTH}\s+(?:the\s+)?${DAY}(?:(?:\s*,\s*|\s+)${YEAR})?`),
  form('date', String.raw`${DAY}(?:\s+of)?\s+${MONTH}`),
  form('date', String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:T[\d:]+Z?)?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?/\d\d?/\d\d`),
  form('date', String.raw`[12]\d\d0s|\d\d?(?:st|nd|rd|th)\s+century|\d{1,4}\s+(?:BCE?|AD|CE)\b`),
  form('date', String.raw`(?<=\b(?:in|since|until|last|next|early|late)\s)(?:${MONTHS.join('|')})(?=\s*(?:[.,;)]|$))`),
  form('money', String.raw`${CURRENCY}\s?(?:${DIGITS}[kmb]\b|${AMOUNT})`),
  form(
    'money',
    String.raw`${AMOUNT}\s*(?:\p{Sc}(?!\d)|(?:usd|eur|gbp|(?:us )?dollars?|euros?|yen|yuan|rupees|francs)\b)`,
  ),
  form('percent', String.raw`${AMOUNT}\s*(?:%|per\s?cent\b)`),
  form('number', AMOUNT),
];

function mayStartValue({ words }: Parse, index: number): boolean {
  const { lower, capitalized } = words[index]!;
  if (lower[0] === '0' || SMALL_NUMBERS.has(lower)) return true;
  const next = words[index + 1]?.lower ?? '';
  if (lower === 'a') return SCALES.has(next) || next === 'dozen';
  if (capitalized && MONTH_FORMS.has(lower)) return true;
  return (next[0] === '0' || next === '$') && /^(?:\p{Sc}|us|usd|eur|gbp|chf|jpy|rs\.?)$/u.test(lower);
}

/** "in 1500" is a year; "1500 employees" is not. */
function isYear(parse: Parse, index: number): boolean {
  const before = lowerAt(parse, index - 1);
  const { text } = parse.tokens[index]!;
  const isDated = /^(?:in|since|until|circa|c\.|ad|year)$/.test(before);
  if (/^\d{3}$/.test(text)) return isDated && !/^(?:NOUN|ADJ|SYM)$/.test(posAt(parse, index + 1));
  if (!/^(?:1\d|20)\d\d$/.test(text)) return false;
  if (isDated || /^(?:the|its|his|her|their|a)$/.test(before)) return true;
  const next = posAt(parse, index + 1) === 'ADJ' ? index + 2 : index + 1;
  const countsThings =
    posAt(parse, next) === 'NOUN' && /(?:[^s]s|people|staff|men|children|feet|^k?m)$/.test(lowerAt(parse, next));
  return !countsThings && !(before === 'of' && /^(?:population|staff|total|capacity)$/.test(lowerAt(parse, index - 2)));
}

function numberAt(parse: Parse, from: number, to: number): ValueDraft | undefined {
  const text = valueOf(parse, { from, to });
  if (to === from + 1 && isYear(parse, from))
    return { kind: 'value', from, to, type: 'date', value: normalizeDate(text)! };
  const isPartOfTerm = CLASSIFYING_NOUNS.has(lowerAt(parse, from - 1)) && text.length <= 2;
  const isPartOfWord = isJoiningHyphen(parse, from - 1) && /^\p{L}/u.test(lowerAt(parse, from - 2));
  const isPronoun = text.toLowerCase() === 'one' && !/^(?:NOUN|ADJ)$/.test(posAt(parse, to));
  const value = isPartOfTerm || isPartOfWord || isPronoun ? undefined : normalizeNumber(text);
  if (value === undefined) return undefined;
  const sign = parse.tokens[from - 1];
  const isNegative =
    sign &&
    /^[-−]$/.test(sign.text) &&
    sign.end === parse.tokens[from]!.start &&
    parse.tokens[from - 2]?.end !== sign.start;
  return {
    kind: 'value',
    from: isNegative ? from - 1 : from,
    to,
    type: 'number',
    value: isNegative ? `-${value}` : value,
  };
}

function valueAt(parse: Parse, from: number): ValueDraft | undefined {
  const { text, start, tokens } = parse;
  for (const { type, pattern } of FORMS) {
    pattern.lastIndex = tokens[from]!.start - start;
    if (!pattern.test(text)) continue;
    // A month's pattern may take the sentence's full stop with it.
    const end = start + pattern.lastIndex;
    let to = from + 1;
    while (to < tokens.length && tokens[to]!.start < end) to++;
    if (tokens[to - 1]!.end !== end) continue;
    if (tokens[to - 1]!.text === '.') to--;
    if (type === 'number') return numberAt(parse, from, to);
    const own = valueOf(parse, { from, to });
    if (type === 'date' && /\b(?:may|march|mar)\b/.test(own) && !/\d{4}/.test(own)) continue;
    return {
      kind: 'value',
      from,
      to,
      type,
      value: (type === 'date' ? normalizeDate(own) : normalizeNumber(own)) ?? own,
    };
  }
  return undefined;
}

/** Dates, numbers, sums of money, percentages and addresses. */
export function findValues(parse: Parse): ValueDraft[] {
  const values: ValueDraft[] = [];
  for (let from = 0; from < parse.tokens.length; from++) {
    const { text } = parse.tokens[from]!;
    if (text.length > 6 && /^(?:https?:\/\/|www\.)|^[a-z0-9.]+\.(?:com|org|net|io|gov|edu)$|.@./.test(text)) {
      values.push({
        kind: 'value',
        from,
        to: from + 1,
        type: text.includes('@') && !text.includes('/') ? 'other' : 'url',
        value: text,
      });
    } else if (mayStartValue(parse, from)) {
      const value = valueAt(parse, from);
      if (value) values.push(value);
      from = (value?.to ?? from + 1) - 1;
    }
  }
  return values;
}

export function isCalendarWord(lower: string): boolean {
  return MONTH_FORMS.has(lower) || /^(?:mon|tues|wednes|thurs|fri|satur|sun)days?$/.test(lower);
}
