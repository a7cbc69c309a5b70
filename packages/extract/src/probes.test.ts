import { contains, parseSchema, spanOf } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passagesOf } from './passages.js';
import { plansOf } from './plan.js';
import { probesOf } from './probes.js';

const probesIn = (text, relation) =>
  [...analyze(text)]
    .flatMap((sentence) => [...passagesOf(sentence)])
    .flatMap((passage) => probesOf(passage, plansOf(parseSchema({ relations: { relation } })), false));

test('a pronoun is spelt out, and nothing is asked where no answer of the right type stands', () => {
  const relation = { questions: 'Where is the farm of {subject}?', subject: 'person', object: 'place' };
  expect(probesIn('Maria Lopez is a poet. Her farm is in Peru.', relation)).toMatchObject([
    { question: 'Where is the farm of Maria Lopez?', context: "Maria Lopez's farm is in Peru." },
  ]);
});

test('an endless sentence is asked about in short passages, each name once', () => {
  const names = Array.from(
    { length: 500 },
    (_, at) =>
      `Maria Lopez${'abcdefghij'[at % 10]}${'abcdefghij'[Math.floor(at / 10) % 10]}${'abcde'[Math.floor(at / 100)]}`,
  );
  const probes = probesIn(`We met ${names.join(', ')}`, { questions: 'What did {subject} do?' });
  expect(probes.map(({ anchor }) => anchor.name).filter((name) => name !== 'we')).toEqual(names);
  expect(Math.max(...probes.map(({ passage }) => passage.tokens.length))).toBeLessThanOrEqual(180);
});

test('any span of a context is located exactly in the document', () => {
  const word = fc.constantFrom(
    'Maria Lopez',
    'she',
    'her',
    'won',
    '🙂',
    'in',
    'Łódź',
    '.',
    ',',
    '\n',
    'the company',
    'Siemens',
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 25 }), fc.nat(), fc.nat(), (words, one, other) => {
      const text = `Maria Lopez joined Siemens. ${words.join(' ')}`;
      for (const { anchor, context } of probesIn(text, 'What about {subject}?')) {
        const start = one % context.length;
        const answer = spanOf(context, start, start + 1 + (other % (context.length - start)));
        const located = anchor.locate(answer);
        expect(located).toEqual(spanOf(text, located.start, located.end));
        if (located.text !== answer.text)
          expect(anchor.mentions.some((mention) => contains(located, mention))).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
