import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { expect, test } from 'vitest';
import { corpusOf } from '../corpus.fixture.js';
import { fillSlots } from '../fill-slots.js';
import { TAC_SLOTS } from '../slots/tac-slots.js';
import { readerJudge } from './reader-judge.js';

test('the reader fills slots through a pronoun, and shares one question between them', async () => {
  const model = await createReader();
  const questions = [];
  const reader = {
    ...model,
    read: (queries, options) => (
      questions.push(...queries.map(({ question }) => question)),
      model.read(queries, options)
    ),
  };
  const text = 'Ada Voss smiled. She was born in Austin on 3 May 1901, when Texas was young.';
  const facts = await fillSlots(
    { name: 'Ada Voss', type: 'person' },
    {
      corpus: corpusOf(text),
      judge: readerJudge((schema, entities) => createExtractor(schema, { reader, entities })),
      slots: TAC_SLOTS.filter(({ name }) => name.endsWith('_of_birth')),
    },
  );
  await model.close();
  expect(
    facts.map(({ relation, subject, object }) => [
      relation,
      subject.text,
      object.value,
      text.slice(object.start, object.end),
    ]),
  ).toEqual([
    ['per:city_of_birth', 'She', 'Austin', 'Austin'],
    ['per:date_of_birth', 'She', '1901-05-03', '3 May 1901'],
  ]);
  expect(questions.filter((question) => question === 'Where was Ada Voss born?')).toHaveLength(1);
});

test('of the slots for kin, a filler gets only the surest', async () => {
  const open = async ({ relations }) => ({
    stream: ([{ id }]) => [
      { document: id, object: { start: 13, end: 21 }, confidence: 'per:spouse' in relations ? 0.9 : 0.6 },
    ],
    close: async () => {},
  });
  const facts = await fillSlots(
    { name: 'Ada Voss', type: 'person' },
    { corpus: corpusOf('Ada Voss wed Tom Berg.'), judge: readerJudge(open) },
  );
  expect(facts.map(({ relation }) => relation)).toEqual(['per:spouse']);
});
