import { expect, test } from 'vitest';
import { normalizeDate } from './normalize-date.js';

test.each([
  ['2009', '2009'],
  ['in 987', '0987'],
  ['June 1948', '1948-06'],
  ['Sept. 4th, 2001', '2001-09-04'],
  ['the 3rd of\nMARCH 1921', '1921-03-03'],
  ['04-Jul-1976', '1976-07-04'],
  ['2024-02-29', '2024-02-29'],
  ['25/12/2020', '2020-12-25'],
  ['12/25/2020', '2020-12-25'],
  ['Monday, 2 March 2009 at 5pm', '2009-03-02'],
  ['01/02/2024', undefined],
  ['2023-02-29', undefined],
  ['3 March', undefined],
  ['3 March 21', undefined],
  ['yesterday', undefined],
  ['1990s', undefined],
  ['March 1990 to May 1991', undefined],
  ['', undefined],
])('%j is %s', (text, date) => expect(normalizeDate(text)).toBe(date));
