import { expect, test } from 'vitest';
import { analyze } from './analyze.js';
import { createEntityMatcher } from './entity-matcher.js';

const entities = createEntityMatcher([
  { name: 'International Business Machines', aliases: ['IBM', 'Big Blue'], type: 'organization' },
  { name: 'Ida Berg', aliases: ['the Chief'] },
  { name: 'Tom Fox', aliases: ['the Chief'] },
  { name: 'Apple', type: 'organization' },
  { name: 'Ford' },
  { name: 'Hart Inc.' },
  { name: 'Ibuprofen' },
  { name: 'José Núñez' },
  { name: 'York' },
  { name: 'York Minster' },
  { name: '' },
]);

test.each([
  [
    "Shares rose at Big\nBlue and at IBM's rivals.",
    ['International Business Machines', 'International Business Machines'],
  ],
  ['Ida Berg is a chemist. She likes tea. Berg is 40.', ['Ida Berg', 'Ida Berg', 'Ida Berg']],
  ['Tom Fox spoke. Then the Chief left.', ['Tom Fox', 'Tom Fox']],
  ['Then the Chief left.', []],
  ['An apple fell on Apple and Applebee.', ['Apple']],
  ['Gerald Ford visited Ford in New York.', ['Ford']],
  ['Bells ring at York Minster.', ['York Minster']],
  ['Shares in HART INC rose.', ['Hart Inc.']],
  ['Take ibuprofen, said Jose\u0301 Nu\u0301n\u0303ez.', ['Ibuprofen', 'José Núñez']],
])('%j', (text, values) => {
  const mentions = [...analyze(text, { entities })].flatMap((sentence) => sentence.mentions);
  expect(mentions.filter(({ listed }) => listed).map(({ value }) => value)).toEqual(values);
});

test("the list's type overrides the tagger's", () => {
  const [{ mentions }] = analyze('She was born in Paris.', {
    entities: createEntityMatcher([{ name: 'Paris', type: 'person' }]),
  });
  expect(mentions.at(-1)).toMatchObject({ text: 'Paris', type: 'person', typeOdds: { person: 1 } });
});
