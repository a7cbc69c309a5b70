import { parseSchema } from '@askfacts/core';
import { parseSchemaText } from '@askfacts/formats';
import { expect, test } from 'vitest';
import { rewriteSchema } from './rewrite-schema.js';

const TEXT = `# yaml-language-server: $schema=schema.json
relations:
  # Checked in March
  founded_by:
    questions:
      - Who founded {subject}? # the best
    subject: Company
    single: false
  born_in: Where was {subject} born? # people only
  spouse: Who is {subject} married to?
`;
const { relations } = parseSchemaText(TEXT);
const rewritten = (changes, text = TEXT, file = 'schema.yaml') =>
  rewriteSchema(text, parseSchema({ relations: changes }), file);

test('an unchanged schema keeps its text', () => expect(rewritten(relations)).toBe(TEXT));

test('changes keep the comments', () => {
  const changed = {
    founded_by: { ...relations.founded_by, questions: ['Who founded {subject}?', '{subject} was set up by {object}.'] },
    born_in: { ...relations.born_in, threshold: 0.6 },
    ceo: 'Who runs {subject}?',
  };
  const text = rewritten(changed);
  expect(parseSchemaText(text)).toEqual(parseSchema({ relations: changed }));
  for (const comment of TEXT.match(/#.*/g)) expect(text).toContain(comment);
});

test('a plain question may become one that needs quotes', () => {
  const changed = { ...relations, spouse: '{subject} married: {object}' };
  expect(parseSchemaText(rewritten(changed))).toEqual(parseSchema({ relations: changed }));
});

test('JSON stays JSON', () => {
  const text = rewritten(
    { a: 'Who is {subject}?' },
    '{"$schema": "s", "relations": {"b": "What is {subject}?"}}',
    's.json',
  );
  expect(JSON.parse(text)).toEqual({ $schema: 's', relations: { a: 'Who is {subject}?' } });
});

test('a change never leaks into another relation through an anchor', () => {
  const text = 'relations:\n  a: &shared\n    questions: Who is {subject}?\n    single: true\n  b: *shared\n';
  const changed = { ...parseSchemaText(text).relations, a: { questions: 'What is {subject}?', single: true } };
  expect(parseSchemaText(rewritten(changed, text))).toEqual(parseSchema({ relations: changed }));
});
