import { parseSchema } from '@askfacts/core';
import { expect, test } from 'vitest';
import { formatSchema, parseSchemaText } from './schema-file.js';

test.each([
  ['relations:\n  a: {subject} supplies {object}.\n', /^s:2: .*in quotes: "{subject} supplies {object}."/],
  ['relations:\n  a:\n    questions:\n      - {subject} is {object}\n', /^s:4: .*in quotes/],
  ['relations:\n  a:\n    questions: [Who made {subject}?]\n', /^s:3: .*Put quotes/],
  ['relations:\n  a: Who is {subject}?\n  a: Who was {subject}?\n', /^s:3: this name is already used/],
  ['relations:\n  a:\n    - Who is {subject}?\n    - Who is it?\n', /^s:4: .*has no {subject}/],
  ['relations:\r\n  a:\r\n    questions: Who is {subject}?\r\n    subjet: person\r\n', /^s:4: .*"subjet"/],
  ['{"relations": {\n"a": {"questions": "{subject}?",\n"threshold": 7}}}', /^s:3: .*from 0 to 1/],
  ['', /^s:1: a schema needs "relations"/],
])('%j is refused at its line', (text, message) => expect(() => parseSchemaText(text, 's')).toThrow(message));

test('a formatted schema reads back the same', () => {
  const schema = parseSchema({
    relations: {
      a: '{subject} supplies {object}.',
      'b: #c': ['Who: {subject}?', 'What did {object} found?'],
      d: {
        questions: 'Who is {subject}?',
        patterns: '{subject} * {object}',
        object: 'person',
        single: true,
        threshold: 0,
      },
    },
  });
  expect(parseSchemaText(formatSchema(schema))).toEqual(schema);
});
