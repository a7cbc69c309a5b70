import { expect, test } from 'vitest';
import { questionFor, statementOf } from './statement.js';

test.each([
  ['Who founded {subject}?', '{object} founded {subject}'],
  ['Where was {subject} born?', '{subject} was born in {object}'],
  ['Where does {subject} come from?', '{subject} comes from {object}'],
  ['Where is {subject}?', '{subject} is in {object}'],
  ['Which award did {subject} win?', '{subject} won {object}'],
  ['When did {subject} first marry?', '{subject} first married in {object}'],
  ['What does {subject} supply?', '{subject} supplies {object}'],
  ['Under which licence is {subject} released?', '{subject} is released under {object}'],
  ['How many stores does {subject} have?', '{subject} has {object} stores'],
  ['Who is the father of {subject}?', '{object} is the father of {subject}'],
  ["What is {subject}'s job?", "{object} is {subject}'s job"],
  ['{subject} plays for whom?', '{subject} plays for {object}'],
  ['What did {object} found?', '{object} founded {subject}'],
  ['{subject} supplies {object}.', '{subject} supplies {object}'],
  ['Name the capital of {subject}.', undefined],
])('%s states "%s"', (template, statement) => expect(statementOf(template)).toBe(statement));

test('a statement is asked from either side, and a name stays text', () => {
  expect(questionFor('{subject} taught {object}', 'subject', 'person', '$& {subject}')).toBe(
    'Who taught $& {subject}?',
  );
  expect(questionFor('{subject} taught {object}', 'object', undefined, 'Ada')).toBe('Ada taught what?');
});
