const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const SMALL_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...UNITS.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);

/** Powers of ten. */
export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ hundred: 2, thousand: 3, lakh: 5, million: 6, crore: 7, billion: 9, trillion: 12, bn: 9, mn: 6 }),
);
/** "5m" is millions only of money: elsewhere it may be metres. */
const MONEY_SCALES = new Map(Object.entries({ k: 3, m: 6, b: 9 }));

const HEDGE =
  /^(?:(?:about|around|approximately|approx\.|roughly|nearly|almost|some|over|under|just|only|more than|less than|fewer than|at least|up to|an estimated) |~ ?)+/;
const CURRENCY =
  /^(?:[a-z]{0,3}\p{Sc}|usd|eur|gbp|chf|jpy|rs\.?) ?| ?(?:\p{Sc}|usd|eur|gbp|(?:us )?dollars?|euros?|pounds?|yen|yuan|rupees|francs)$/u;
const DIGITS = /^(\d{1,3}(?:,\d{2,3})*,\d{3}|\d{1,3}(?: \d{3})+|\d*)(?:\.(\d+))?(?: ?([a-z]+))?$/;
const LONGEST_NUMBER = 200;

/** Moves the decimal point in the digits themselves, since 1.1 * 1e6 is not exact and long numbers overflow. */
function shifted(whole: string, fraction: string, power: number): string {
  const digits = fraction.padEnd(power, '0');
  const rest = digits.slice(power).replace(/0+$/, '');
  return String(BigInt(whole + digits.slice(0, power))) + (rest && `.${rest}`);
}

function fromDigits(text: string, isMoney: boolean): string | undefined {
  const [, whole, fraction = '', scale] = DIGITS.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const power = scale ? (SCALES.get(scale) ?? (isMoney || scale === 'k' ? MONEY_SCALES.get(scale) : undefined)) : 0;
  return power === undefined ? undefined : shifted(whole!.replace(/\D/g, ''), fraction, power);
}

function fromWords(text: string): string | undefined {
  const parts = text
    .replace(/^an? (?=.)/, 'one ')
    .replace(/(?<=hundred|thousand|illion),? and /g, ' ')
    .split(/[ -]/);
  let total = 0;
  let group: number | undefined;
  for (const part of parts) {
    const small = SMALL_NUMBERS.get(part);
    const power = SCALES.get(part);
    if (small !== undefined) {
      // Only "twenty one" and "hundred twelve" add up; "two three" is no number.
      if (group !== undefined && (group < 20 || group % (small < 10 ? 10 : 100) !== 0)) return undefined;
      group = (group ?? 0) + small;
    } else if (group === undefined) return undefined;
    else if (part === 'dozen') group *= 12;
    else if (power === undefined) return undefined;
    else if (power === 2) group *= 100;
    else [total, group] = [total + group * 10 ** power, undefined];
  }
  return String(total + (group ?? 0));
}

/** A plain number ("12500") from digits or words, with any currency or per cent sign dropped; else undefined. */
export function normalizeNumber(text: string): string | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const signed = text.trim().toLowerCase().replace(/\s+/g, ' ').replace(HEDGE, '');
  const unsigned = signed.replace(/^(?:[-−+]|minus )/, '');
  const amount = unsigned.replace(CURRENCY, '');
  const bare = amount.replace(/ ?(?:%|per ?cent|\+)$/, '');
  const value = fromDigits(bare, amount !== unsigned) ?? fromWords(bare);
  return value !== undefined && value !== '0' && /^(?:[-−]|minus )/.test(signed) ? `-${value}` : value;
}
