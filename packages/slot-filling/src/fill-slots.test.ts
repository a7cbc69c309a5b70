import { expect, test } from 'vitest';
import { corpusOf, linksOf } from './corpus.fixture.js';
import { fillSlots } from './fill-slots.js';
import { mergeJudges } from './judges/judge.js';
import { patternJudge } from './judges/pattern-judge.js';
import { svmJudge } from './judges/svm-judge.js';
import { expandName } from './retrieval/aliases.js';
import { retrieve } from './retrieval/retrieve.js';
import { RUNS } from './runs.js';

const ada = { name: 'Ada Voss', type: 'person' };
const fill = async (texts, options?, query = ada) =>
  (await fillSlots(query, { corpus: corpusOf(...texts), judge: patternJudge(), ...options })).map(
    ({ relation, object, document }) => `${relation} ${object.value} ${document}`,
  );

test('a single slot keeps the filler that was retrieved first, a list each distinct one', async () => {
  const texts = [
    'Ada Voss was born in Oslo. Ada Voss worked for Microsoft.',
    'Ada Voss was born in Paris. Ada Voss worked for MICROSOFT. Ada Voss joined IBM.',
  ];
  expect(await fill(texts)).toEqual([
    'per:city_of_birth Oslo d0',
    'per:employee_of Microsoft d0',
    'per:employee_of IBM d1',
  ]);
  expect(await fill(texts, { cutoffs: { 'per:employee_of': 1 } }, { ...ada, ignore: ['per:city_of_birth'] })).toEqual([
    'per:employee_of Microsoft d0',
  ]);
});

test('links give aliases, alternate names and normal forms', async () => {
  const links = linksOf(
    ['Ada Voss', 'A', 9],
    ['Lady Lumen', 'A', 3],
    ['Voss', 'A', 2],
    ['her', 'A', 1],
    ['IBM', 'I', 9],
    ['International Business Machines', 'I', 4],
  );
  expect(await expandName('Voss', links)).toEqual(['Ada Voss', 'Lady Lumen', 'Voss']);
  expect(await expandName('her', links)).toEqual([]);
  const texts = [
    'Ada Voss joined IBM. Critics like Lady Lumen.',
    'Lady Lumen worked for International Business Machines. Lady Lumen died in Paris.',
    'Voss is wet.',
  ];
  expect(await fill(texts, { links })).toEqual([
    'per:alternate_names Lady Lumen d0',
    'per:city_of_death Paris d1',
    'per:employee_of IBM d0',
  ]);
});

test('retrieval adds the alias with the best PMI, and backs off to one document', async () => {
  const corpus = corpusOf('Ada AV Lady', 'AV', 'Lady', 'Lady', 'other', 'Lumen', 'Lumen');
  const ids = async (name, aliases) => (await retrieve(corpus, name, aliases)).map(({ id }) => id);
  expect(await ids('Ada', ['Lady', 'AV', 'Lumen'])).toEqual(['d0', 'd1']);
  expect(await ids('Ada', ['Lumen'])).toEqual(['d0']);
  expect(await ids('Nobody', ['Lumen'])).toEqual(['d5']);
});

test('pronouns count by default and not in the paper’s runs; last names in NoCutoff', async () => {
  const texts = ['Ada Voss smiled. She was born in Oslo. Voss died in Paris.'];
  expect(await fill(texts)).toEqual(['per:city_of_birth Oslo d0', 'per:city_of_death Paris d0']);
  expect(await fill(texts, RUNS.cooc)).toEqual([]);
  expect(await fill(texts, RUNS.nocutoff)).toEqual(['per:city_of_death Paris d0']);
});

test('offsets hold in a long document, and a namesake’s facts stay out', async () => {
  const filler = 'The 😀 weather was mild that year. '.repeat(30);
  const text = `${filler}Ada Voss came. She was born in Oslo. ${filler}Tom Voss died in Paris. ${filler}`;
  const facts = await fillSlots(ada, { corpus: corpusOf(text), judge: patternJudge() });
  expect(facts.map(({ evidence }) => evidence.text)).toEqual(['She was born in Oslo.']);
  for (const span of [facts[0].subject, facts[0].object, facts[0].evidence])
    expect(text.slice(span.start, span.end)).toBe(span.text);
});

test('a merge takes the best score, and a scorer that wants the PMI gets it', async () => {
  const score = ({ pmi }, relations) =>
    relations.map((relation) => (relation.includes('cit') && pmi === Math.log(2) ? 0.7 : 0));
  const judge = mergeJudges(svmJudge({ relations: [], usesPmi: true, score }), patternJudge());
  const facts = await fillSlots(ada, { corpus: corpusOf('Ada Voss was born in Oslo.', 'Rain.'), judge });
  expect(facts.map(({ relation, confidence, source }) => [relation, confidence, source.method])).toEqual([
    ['per:cities_of_residence', 0.7, 'svm'],
    ['per:city_of_birth', 1, 'pattern'],
    ['per:city_of_death', 0.7, 'svm'],
  ]);
});

test.each([
  ['a longer name', 'Their son, Hans Ada Voss, was born in Oslo.', []],
  [
    'a pronoun for the topic',
    `Mary Lund was an actress. ${'The weather was mild that year. '.repeat(9)}She played Ada Voss. She died in Paris.`,
    [],
  ],
  ['another’s title', 'Ada Voss was a friend of the poet Tom Berg.', []],
  [
    'a first name beside the full one',
    'Ada Voss and her husband Tom left. Ada Voss married Tom Berg.',
    ['per:spouse Tom Berg d0'],
  ],
])('is not misled by %s', async (_, text, expected) => expect(await fill([text])).toEqual(expected));
