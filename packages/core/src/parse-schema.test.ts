import { expect, test } from 'vitest';
import { parseSchema } from './parse-schema.js';

const parseOne = (relation) => parseSchema({ relations: { r: relation } }).relations.r;

test.each([['Who founded {subject}?'], [['Who founded {Subject}?']], [{ questions: ' Who founded {{ subject }}? ' }]])(
  '%j is one question with the defaults',
  (relation) =>
    expect(parseOne(relation)).toMatchObject({
      questions: ['Who founded {subject}?'],
      single: false,
      symmetric: false,
    }),
);

test('types are read as people spell them, and a parsed schema parses to itself', () => {
  const schema = parseSchema({
    relations: { r: { questions: 'Where is {subject}?', subject: 'Organisation', object: 'LOCATION' } },
  });
  expect(schema.relations.r).toMatchObject({ subject: 'organization', object: 'place' });
  expect(parseSchema(schema)).toEqual(schema);
});

test.each([
  ['Who founded it?', /has no \{subject\} or \{object\}/, []],
  [['Who is {subject}?', 'Who founded {company}?'], /placeholder \{company\}/, [1]],
  [{ question: 'Who founded {subject}?' }, /"question" is not a setting/, ['question']],
  [{ questions: 'Who is {subject}?', subject: 'drug' }, /"drug" is not a type/, ['subject']],
  [{ questions: 'Who is {subject}?', threshold: 50 }, /from 0 to 1/, ['threshold']],
  [null, /needs "questions"/, []],
])('%j is refused, with the path to the fault', (relation, message, path) => {
  expect(() => parseOne(relation)).toThrow(
    expect.objectContaining({ code: 'INVALID_SCHEMA', message: expect.stringMatching(message) }),
  );
  expect(() => parseOne(relation)).toThrow(
    expect.objectContaining({ path: expect.arrayContaining(['relations', 'r', ...path]) }),
  );
});

test.each([[null], [{}], [{ relations: {} }], [{ relations: [] }]])('%j is no schema', (input) =>
  expect(() => parseSchema(input)).toThrow(/needs "relations"/),
);
