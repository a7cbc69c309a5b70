import { parseSchema } from '@askfacts/core';
import { expect, test } from 'vitest';
import { tokenize } from '../tokenize.js';
import { compilePattern, patternWord } from './compile-pattern.js';

function matches(pattern, sentence) {
  const words = tokenize(sentence).map(({ text }) => patternWord(text));
  const [subject, object] = ['ada', 'oslo'].map((word) => ({ from: words.indexOf(word), to: words.indexOf(word) + 1 }));
  return compilePattern(pattern)(words, subject, object);
}

test.each([
  ['{subject} , born * in * , {object}', 'Ada, born in April of 1959 in Frogner, Oslo', true],
  ['{subject} born * in {object}', 'Ada born in Oslo', false],
  ['{subject} born * in {object}', 'Ada born on a cold wet day in Oslo', false],
  ['{subject} * born in {object}', 'Ada was not born in Oslo', false],
  ['{subject} * born in {object}', 'Ada wasn’t born in Oslo', false],
  ['{subject} was|is born [* 1959] in {object}', 'ADA IS BORN IN OSLO', true],
  ['{subject} was|is born [* 1959] in {object}', 'Ada was born in May 1959 in Oslo', true],
  ['{subject} bought {object}', 'Ada bought Oslo’s harbour', false],
  ['{subject} in {object}', 'Oslo in Ada', false],
  ['born and raised in {object}, {subject} left', 'Born and raised in Oslo, Ada left.', true],
  ['born and raised in {object}, {subject} left', 'Raised in Oslo, Ada left.', false],
  ["{subject}'s co-founder|boss {object} *", 'Ada’s co–founder Oslo spoke', true],
  ["{subject}'s boss {object} *", "Ada's boss Oslo", false],
  ['ex-wife|ex-husband {subject} of {object}', 'his ex-wife Ada of Oslo', true],
])('%s on %j', (pattern, sentence, expected) => expect(matches(pattern, sentence)).toBe(expected));

test.each([
  ['{subject} was born', 'once each'],
  ['{subject} [was [born]] {object}', 'stray bracket'],
  ['{subject} was | is {object}', 'no word beside it'],
])('a schema refuses %s', (patterns, message) => {
  expect(() => parseSchema({ relations: { born: { questions: 'Where was {subject} born?', patterns } } })).toThrow(
    message,
  );
});
