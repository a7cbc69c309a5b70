import { normalizeDate } from '../normalize-date.js';
import { normalizeNumber } from '../normalize-number.js';

export const PLAIN_INTEGER = /^[1-9]\d*$/;

const isDefined = (value: string | undefined): value is string => value !== undefined;

/** The ISO dates that a spelling can mean: two for 01/02/2024, and one a century for 8-Feb-85. */
export function dateReadings(spelling: string): string[] {
  const text = spelling.replace(/[ T]\d\d?:\d\d[\d:.]*(?:Z| ?[AP]M|[+-][\d:]+)?$/i, '');
  const [, start, shortYear] = /^(\d\d?[-/. ](?:\d\d?|[a-z]{3,9})[-/. ])(\d\d)$/i.exec(text) ?? [];
  if (shortYear) return ['19', '20'].flatMap((century) => dateReadings(`${start}${century}${shortYear}`));
  const [, first, second, year] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(text) ?? [];
  const spellings = year ? [`${year}-${first}-${second}`, `${year}-${second}-${first}`] : [text];
  return spellings.map(normalizeDate).filter(isDefined);
}

/** The plain numbers that a spelling can mean, with a decimal point or a decimal comma: two for 12.500. */
export function numberReadings(spelling: string): string[] {
  if (/^[-+]?\d(?:\.\d+)?e[-+]?\d+$/i.test(spelling)) return [String(Number(spelling))];
  const swapped = /^-?(?:[1-9]\d{0,2}(?:[. ]\d{3})+(?:,\d+)?|\d+,(?:\d\d?|\d{4,}))$/.test(spelling)
    ? [spelling.replace(/[. ]/g, '').replace(',', '.')]
    : [];
  return [spelling, ...swapped].map(normalizeNumber).filter(isDefined);
}
