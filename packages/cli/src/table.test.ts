import { expect, test } from 'vitest';
import { fitWidths, formatTableRow } from './table.js';

test('only the widest columns are narrowed', () => expect(fitWidths([4, 50, 90], 48)).toEqual([4, 20, 20]));

test('cells wrap, wide characters line up, and escapes do not reach the terminal', () => {
  expect(formatTableRow(['森', 'one two\x1b[2J'], [3, 4])).toBe('森   one\n     two\n     [2J\n');
});
