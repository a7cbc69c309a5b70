import { expect, test } from 'vitest';
import { createExtractor } from './create-extractor.js';

const silentReader = { read: async (queries) => queries.map(() => []), close: async () => {} };
const relations = {
  born: {
    questions: 'Where was {subject} born?',
    patterns: '{subject} was born * in {object}',
    subject: 'person',
    object: 'place',
  },
  spouse: { questions: 'Who married {subject}?', patterns: ['{subject} married {object}'], symmetric: true },
};
const text = 'Ada Voss was born at home in Oslo. Tom Berg was born at home in 1950. Tom Berg married Mary Lund.';

async function found(options?) {
  const extractor = await createExtractor({ relations }, { reader: silentReader, ...options });
  const facts = await extractor.extract(text);
  return facts.map(
    ({ subject, relation, object, source }) => `${subject.value} ${relation} ${object.value} ${source.method}`,
  );
}

test('a schema’s patterns give facts of the right types, both ways where symmetric', async () => {
  expect(await found()).toEqual([
    'Ada Voss born Oslo pattern',
    'Tom Berg spouse Mary Lund pattern',
    'Mary Lund spouse Tom Berg pattern',
  ]);
  expect(await found({ entities: [{ name: 'Ada Voss' }] })).toEqual(['Ada Voss born Oslo pattern']);
});
