import { parseSchema } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import { expect, test } from 'vitest';
import { passagesOf } from './passages.js';
import { plansOf } from './plan.js';
import { probesOf } from './probes.js';

const probesIn = (text, relation) =>
  [...analyze(text)]
    .flatMap((sentence) => [...passagesOf(sentence)])
    .flatMap((passage) => probesOf(passage, plansOf(parseSchema({ relations: { relation } })), false));

const anchorsIn = (text, relation) =>
  probesIn(text, relation).map(({ context, mentions }) => context.nameOf(mentions[0]));

test('nothing is asked where no answer of the right type stands', () => {
  const relation = { questions: 'Where is the farm of {subject}?', subject: 'person', object: 'place' };
  expect(anchorsIn('Tom Reed is a poet. Maria Lopez farms in Peru.', relation)).toEqual(['Maria Lopez']);
});

test('terms are asked about, unless they only describe something else', () => {
  expect(anchorsIn('Maria Lopez is a chemist, and her team makes aspirin.', 'What is {subject}?')).toEqual([
    'Maria Lopez',
    'aspirin',
  ]);
});

test('an endless sentence is asked about in short passages, each name once', () => {
  const names = Array.from(
    { length: 500 },
    (_, at) =>
      `Maria Lopez${'abcdefghij'[at % 10]}${'abcdefghij'[Math.floor(at / 10) % 10]}${'abcde'[Math.floor(at / 100)]}`,
  );
  const probes = probesIn(`Welcome, ${names.join(', ')}`, { questions: 'What did {subject} do?' });
  expect(probes.map(({ mentions }) => mentions[0].text).filter((name) => name !== 'Welcome')).toEqual(names);
  expect(Math.max(...probes.map(({ passage }) => passage.tokens.length))).toBeLessThanOrEqual(180);
});
