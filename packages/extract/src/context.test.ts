import { spanOf } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextOf } from './context.js';
import { passagesOf } from './passages.js';

const lastPassage = (text) => [...passagesOf([...analyze(text)].at(-1))][0];

test.each([
  ['Maria Lopez is a poet. Her farm is in Peru, where she lives.', "Maria Lopez's farm is in Peru, where she lives."],
  ['Maria Lopez sold her farm.', 'Maria Lopez sold her farm.'],
  ['He married her.', 'Robert Hale married Susan Marsh.'],
])('%j is read as %j', (text, seen) => expect(contextOf(lastPassage(text)).text).toBe(seen));

test('any part of a name that was put in is located at its pronoun', () => {
  const context = contextOf(lastPassage('He married her.'));
  const locate = (word) =>
    context.locate(spanOf(context.text, context.text.indexOf(word), context.text.indexOf(word) + word.length));
  expect(['Hale', 'married', 'Susan', 'Hale married', '.'].map((word) => locate(word).text)).toEqual([
    'He',
    'married',
    'her',
    'He married',
    '.',
  ]);
});

test('every word that was not rewritten is located exactly', () => {
  const word = fc.constantFrom('she', 'his', 'we', 'won', '🙂', 'Łódź', ',', 'the company', 'it');
  fc.assert(
    fc.property(fc.array(word, { maxLength: 20 }), (words) => {
      const text = `Maria Lopez joined Siemens. Then ${words.join(' ')} won`;
      const context = contextOf(lastPassage(text));
      for (const { 0: found, index } of context.text.matchAll(/won|🙂|Łódź/gu)) {
        const { start, end } = context.locate(spanOf(context.text, index, index + found.length));
        expect(text.slice(start, end)).toBe(found);
      }
    }),
    { seed: 1 },
  );
});
