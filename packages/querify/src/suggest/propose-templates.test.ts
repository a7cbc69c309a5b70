import { expect, test } from 'vitest';
import { findClues } from './clues.js';
import { proposeTemplates } from './propose-templates.js';

const propose = (name, answerType) =>
  proposeTemplates([name], { answerType, typeShare: 1, links: [], kinds: [], verbs: new Map() });

test.each([
  ['founded_by', 'person', 'Who founded {subject}?'],
  ['writtenBy', 'person', 'Who was {subject} written by?'],
  ['SUPPLIER', 'organization', 'Who supplied {subject}?'],
  ['CEO', 'person', 'Who is the CEO of {subject}?'],
  ['date of birth', 'date', 'When was {subject} born?'],
  ['place of death', 'place', 'Where did {subject} die?'],
  ['publication date', 'date', 'When was {subject} published?'],
  ['works for', 'organization', 'Which organization does {subject} work for?'],
  ['acquired', 'organization', 'Which organization did {subject} acquire?'],
  ['named after', 'person', 'Who was {subject} named after?'],
  ['member of sports team', 'organization', 'Which sports team is {subject} a member of?'],
  ['award received', 'other', 'Which award did {subject} receive?'],
  ['has side effect', 'term', 'What is the side effect of {subject}?'],
  ['number of employees', 'number', 'How many employees does {subject} have?'],
  ['factory location', 'place', 'Where is the factory of {subject}?'],
  ['responsible for', 'term', 'What is {subject} responsible for?'],
  ['population', 'number', 'What is the population of {subject}?'],
])('%s, with answers of type %s', (name, type, first) => expect(propose(name, type)[0].template).toBe(first));

test.each([
  ['The bridge was designed in 1990 by John Smith.', 'John Smith', 'Who designed {subject}?'],
  ['The bridge was opened on 3 May 1990.', '3 May 1990', 'When was {subject} opened?'],
  ['She is the daughter of John Smith.', 'John Smith', 'Who is {subject} the daughter of?'],
])('takes a wording from %j when the name says nothing', (sentence, answer, template) => {
  const proposals = proposeTemplates(['?'], findClues([{ sentence, answers: [answer] }]));
  expect(proposals).toContainEqual({ template, handicap: 0.1 });
});
