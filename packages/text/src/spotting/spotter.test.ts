import type { Triple } from '@askfacts/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Passage } from './passage.js';
import { Spotter } from './spotter.js';

function found(names: string | string[], text: string, kind?: Triple['kind']) {
  const spots = new Spotter().addObject([names].flat(), kind, 0).find(new Passage(text));
  return [...new Set(spots.map(({ start, end }) => text.slice(start, end)))];
}

test.each([
  ['Ind', 'India and Indé', []],
  ['Neil', "O'Neil met Neil's son", ['Neil']],
  ['C', 'C++ and C#', []],
  ['Poznań', 'in POZNAN, 😀 Poznan\u0301.', ['POZNAN', 'Poznan\u0301']],
  ['Jean Paul', 'Jean-Paul and Jean\nPaul', ['Jean-Paul', 'Jean\nPaul']],
  ['J. R. Voss', 'by J.R. Voss', ['J.R. Voss']],
  ["St Ada's", 'at St Ada’s', ['St Ada’s']],
  ['Austin Texas', 'Austin. Texas', []],
  ['Acme Inc.', 'Acme Inc is', ['Acme Inc']],
  ['Mercury (planet)', 'Mercury is', ['Mercury']],
  ['US', 'Us and us and the US', ['US']],
  ['Engineer', 'an engineer', ['engineer']],
  [['Norway', 'no', 'Norge'], 'no Norge', ['Norge']],
  ['Seven', 'in 7 days', []],
])('the name %j in %j', (names, text, spots) => expect(found(names, text)).toEqual(spots));

test.each([
  ['1985-02-08', 'born 8 February 1985 (Feb. 8th, 1985)', ['8 February 1985', 'Feb. 8th, 1985']],
  ['1985-02-08', 'in 1985, February 1985, 9 February 1985', []],
  ['February 8, 1985', 'on 1985-02-08 or 08/02/1985', ['1985-02-08', '08/02/1985']],
  ['1985-02-08 00:00:00', 'the 8th of February 1985', ['8th of February 1985']],
  ['08/02/1985', 'on 8 February 1985', ['8 February 1985']],
  ['8-Feb-85', 'on 8 February 1985', ['8 February 1985']],
  ['1985-02', 'on 8 February 1985', ['8 February 1985']],
  ['1985', 'on 8 February 1985', ['1985']],
  ['1945', '(1939–1945)', ['1945']],
  ['12500', '12,500 or 12 500, not 112,500 or 12,500.5', ['12,500', '12 500']],
  ['12.500', 'has 12,500 staff', ['12,500']],
  ['1.25E+04', 'has 12,500 staff', ['12,500']],
  ['１２５００', 'has 12,500 staff', ['12,500']],
  ['1,5', 'is 1.5 m', ['1.5']],
  ['12', '12 May, May 12, 12 million, 3.12, 12th, A12, 12:30', []],
  ['12', 'twelve or 12%', ['twelve', '12%']],
  ['2500000', '2.5 million, $2.5m', ['2.5 million', '$2.5m']],
  ['-5', 'from 5 to −5, 3-5', ['−5']],
  ['21', 'twenty-one', ['twenty-one']],
])('the value %j in %j', (value, text, spots) => expect(found(value, text)).toEqual(spots));

test('a typed value has one reading', () => {
  expect(found('12.500', '12,500 or 12.5', 'number')).toEqual(['12.5']);
  expect(found('0476', 'in 476', 'date')).toEqual(['476']);
  expect(found('-0044-03-15', 'in 44 BC', 'date')).toEqual(['44 BC']);
});

test('a name is found wherever it stands between spaces, and never inside a word', () => {
  const word = fc.stringMatching(/^[A-Zéžд][a-zéžд]{3,6}$/);
  const noise = fc.string({ unit: 'grapheme', maxLength: 20 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 3 }), noise, noise, (words, before, after) => {
      const name = words.join(' ');
      const spotter = new Spotter().addNames([name], 0);
      const start = before.length + 1;
      const spots = spotter.find(new Passage(`${before} ${name} ${after}`));
      expect(spots).toContainEqual({ start, end: start + name.length, tag: 0 });
      expect(spotter.find(new Passage(`x${name}x`))).toEqual([]);
    }),
    { seed: 1 },
  );
});
