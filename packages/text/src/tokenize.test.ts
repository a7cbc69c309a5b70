import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from './awkward-text.fixture.js';
import { tokenize } from './tokenize.js';

test.each([
  ['Łukasz Żółw, Jose\u0301', 'Łukasz|Żółw|,|Jose\u0301'],
  ["O'Neil’s dog can't", "O'Neil|’s|dog|ca|n't"],
  ['AT&T, R & D', 'AT&T|,|R|&|D'],
  ['Oslo-based Hart Inc. in the U.S.', 'Oslo|-|based|Hart|Inc.|in|the|U.S.'],
  ['$1,200.50 (5%).', '$|1,200.50|(|5|%|)|.'],
  ['See https://a.org/b?c=1, or me@a.org.', 'See|https://a.org/b?c=1|,|or|me@a.org|.'],
  ['C++, C# and Node.js', 'C++|,|C#|and|Node.js'],
  ['👩‍🔬🇳🇴👍🏽', '👩‍🔬|🇳🇴|👍🏽'],
])('%s', (text, tokens) =>
  expect(
    tokenize(text)
      .map((token) => token.text)
      .join('|'),
  ).toBe(tokens),
);

test('tokens are exact and hold every visible character once', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const tokens = tokenize(text);
      for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
      expect(
        tokens
          .map((token) => token.text)
          .join('')
          .replaceAll('\u200b', ''),
      ).toBe(text.replace(/[\s\u200b]/g, ''));
    }),
    { seed: 1 },
  );
});
