import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeNumber } from './normalize-number.js';

test.each([
  ['12,500', '12500'],
  ['12 500', '12500'],
  ['1.1 million', '1100000'],
  ['about US$40m', '40000000'],
  ['−3.50', '-3.5'],
  ['7 per cent', '7'],
  ['Twelve', '12'],
  ['two hundred and forty-one thousand', '241000'],
  ['a dozen', '12'],
  ['12345678901234567890123', '12345678901234567890123'],
  ['5m', undefined],
  ['1,2', undefined],
  ['two three', undefined],
  ['10-20', undefined],
  ['million', undefined],
  ['', undefined],
])('%j is %s', (text, number) => expect(normalizeNumber(text)).toBe(number));

test('any whole number survives being written with separators', () => {
  fc.assert(
    fc.property(fc.integer(), (number) => normalizeNumber(number.toLocaleString('en-US')) === String(number)),
    { seed: 1 },
  );
});
