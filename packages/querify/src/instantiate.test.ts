import { parseSchema } from '@askfacts/core';
import { expect, test } from 'vitest';
import { instantiate } from './instantiate.js';

const example = { relation: 'founded_by', entity: 'Norlight', sentence: 'Ada founded Norlight.', answers: ['Ada'] };
const schemaOf = (...questions) => parseSchema({ relations: { founded_by: { questions, object: 'person' } } });
const templates = (...given) => [...instantiate(...given)].map(({ template }) => template);

test('pairs an example with each question about its subject', () => {
  const schema = schemaOf('Who founded {subject}?', 'What did {object} found?', 'Who set up {subject}?');
  expect([...instantiate([example], schema)]).toEqual([
    { ...example, template: 'Who founded {subject}?' },
    { ...example, template: 'Who set up {subject}?' },
  ]);
});

test('draws templates repeatably', () => {
  const given = [Array(20).fill(example), schemaOf('A {subject}?', 'B {subject}?'), { templatesPerExample: 1 }];
  expect(templates(...given)).toHaveLength(20);
  expect(new Set(templates(...given)).size).toBe(2);
  expect(templates(...given)).toEqual(templates(...given));
});

test('a cloze stands in for a missing question; an inverse question cannot', () => {
  expect(templates([example], schemaOf('{subject} was founded by {object}.'))).toEqual([
    '{subject} was founded by who?',
  ]);
  expect(() => templates([example], schemaOf('What did {object} found?'))).toThrow('"founded_by" needs a question');
});
