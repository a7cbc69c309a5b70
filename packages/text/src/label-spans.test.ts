import { expect, test } from 'vitest';
import { analyze } from './analyze.js';
import { labelSpans } from './label-spans.js';

test.each([
  [
    'Ida Berg was born in Toronto, Ontario, Canada.',
    'Ida Berg/PERSON; Toronto/CITY; Ontario/STATE-OR-PROVINCE; Canada/COUNTRY',
  ],
  ['She moved from Berlin to Texas, near Lake Travis.', 'Berlin/CITY; Texas/STATE-OR-PROVINCE; Lake Travis/LOCATION'],
  ['He lives in Atlanta, Georgia.', 'Atlanta/CITY; Georgia/STATE-OR-PROVINCE'],
  ['A Nigerian joined the Labour Party in 1990.', 'Nigerian/NATIONALITY; Labour Party/POLITICAL; 1990/DATE'],
  ['The third of 12 runners ran 5 miles for $10.', 'third/ORDINAL; 12/CARDINAL; 5 miles/QUANTITY; $10/MONEY'],
])('%s', (text, labels) => {
  const spans = [...analyze(text)].flatMap(labelSpans);
  expect(spans.map(({ start, end, label }) => `${text.slice(start, end)}/${label}`).join('; ')).toBe(labels);
});
