import type { SlotExample } from '@askfacts/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createNegativeSampler, type NegativesOptions, sampleNegatives } from './sample-negatives.js';

const example = (entity: string, relation: string, sentence: string, ...answers: string[]) => ({
  entity,
  relation,
  sentence,
  answers,
});

async function every(examples: SlotExample[], options?: NegativesOptions) {
  const negatives = await sampleNegatives(examples, { ratio: Infinity, ...options });
  return negatives.map(({ entity, relation, sentence }) => `${relation}(${entity}): ${sentence}`).sort();
}

const BORN = example('Ada Voss', 'born_in', 'Ada Voss was born in Lund.', 'Lund');
const WORKS = example('Ada Voss', 'employer', 'Ada Voss works for Norlight.', 'Norlight');

test("pairs a question with the same entity's sentence for another relation", async () => {
  expect(await every([BORN, WORKS, example('Li Wen', 'born_in', 'Li Wen is from Oslo.', 'Oslo')])).toEqual([
    'born_in(Ada Voss): Ada Voss works for Norlight.',
    'employer(Ada Voss): Ada Voss was born in Lund.',
  ]);
});

test.each([
  ['Lund', 'Ada Voss met Li Wen in LUND.', false],
  ['Canada', 'Ada Voss, a Canadian, met Li Wen.', false],
  ['Harvard University', 'Ada Voss met Li Wen at Harvard.', false],
  ['Harvard University', 'Ada Voss met Li Wen at Lund University.', true],
  ['3 May 1970', 'Ada Voss (born 1970) met Li Wen.', false],
  ['3 May 1970', 'Ada Voss met Li Wen in May 1999.', true],
  ['12,500', 'Ada Voss gave Li Wen 12500 lamps.', false],
  ['Tom Voss', 'Voss met Li Wen.', true],
])('with the answer %s, is %j a negative? %s', async (answer, sentence, isNegative) => {
  const examples = [
    example('Ada Voss', 'r', `It is ${answer}.`, answer),
    example('Ada Voss', 'met', sentence, 'Li Wen'),
  ];
  expect((await every(examples)).includes(`r(Ada Voss): ${sentence}`)).toBe(isNegative);
});

test('rules out what a known fact answers through an alias', async () => {
  const facts = [
    { id: 'Norlight', name: 'Norlight', aliases: ['NL Lamps'] },
    { id: 'Ada Voss', name: 'Ada Voss', aliases: ['Ada Berg'] },
    { subject: 'Ada Berg', relation: 'employer', object: 'Sunbar' },
    { subject: 'Ada Voss', relation: 'employer', object: 'Norlight' },
  ];
  for (const firm of ['NL Lamps', 'Sunbar']) {
    const examples = [WORKS, { ...BORN, sentence: `Ada Voss of ${firm} was born in Lund.` }];
    expect(await every(examples)).toHaveLength(2);
    expect(await every(examples, { facts })).toEqual(['born_in(Ada Voss): Ada Voss works for Norlight.']);
  }
});

test('rules out what a known fact answers through symmetry', async () => {
  const examples = [
    example('Ada Voss', 'spouse', 'Ada Voss married Tom Berg.', 'Tom Berg'),
    { ...BORN, sentence: 'Ada Voss, wife of Li Wen, was born in Lund.' },
  ];
  const facts = [{ subject: 'Li Wen', relation: 'spouse', object: 'Ada Voss' }];
  expect(await every(examples, { facts })).toHaveLength(2);
  expect(await every(examples, { facts, symmetric: ['spouse'] })).toEqual([
    'born_in(Ada Voss): Ada Voss married Tom Berg.',
  ]);
});

test('turns to facts that no example states once the others are used up', async () => {
  const facts = [{ subject: 'Li Wen', relation: 'employer', object: 'Sunbar' }];
  const examples = [BORN, WORKS, example('Li Wen', 'born_in', 'Li Wen is from Oslo.', 'Oslo')];
  const negatives = await sampleNegatives(examples, { facts });
  expect(negatives.map(({ entity }) => entity)).toEqual(['Ada Voss', 'Ada Voss', 'Li Wen']);
});

test('reverses a question, unless it holds both ways or the answer is no name', async () => {
  const examples = [
    WORKS,
    example('Ada Voss', 'spouse', 'Ada Voss married Tom Berg.', 'Tom Berg'),
    example('Ada Voss', 'born', 'Ada Voss was born in May 1970.', 'May 1970'),
    example('Ada Voss', 'taught', 'Ada Voss and Li Wen taught each other.', 'Li Wen'),
  ];
  const facts = [{ subject: 'Li Wen', relation: 'taught', object: 'Ada Voss' }];
  expect(await every(examples, { kinds: ['reversed'], symmetric: ['spouse'], facts })).toEqual([
    'employer(Norlight): Ada Voss works for Norlight.',
  ]);
});

test('asks about another entity, unless it is listed with the subject or known to share the answer', async () => {
  const sentence = 'Ada Voss, who once interviewed Tom Berg, was born in Lund.';
  const examples = [
    BORN,
    { ...BORN, sentence },
    { ...BORN, sentence: 'Ada Voss and Maria Holm were born in Lund.' },
    { ...BORN, sentence: 'Ada Voss (who writes as Maria Holm) was born in Lund.' },
  ];
  expect(await every(examples, { kinds: ['other-entity'] })).toEqual([`born_in(Tom Berg): ${sentence}`]);
  const facts = [{ subject: 'Tom Berg', relation: 'born_in', object: 'Lund' }];
  expect(await every(examples, { kinds: ['other-entity'], facts })).toEqual([]);
});

test("a distractor has the answer's type", async () => {
  const examples = [
    { ...BORN, sentence: 'Ada Voss was born in Paris.', answers: ['Paris'] },
    example('Ada Voss', 'died_in', 'Ada Voss died in London.', 'London'),
    example('Ada Voss', 'retired', 'Ada Voss retired in 2009.', '2009'),
  ];
  expect(await every(examples, { kinds: ['distractor'] })).toEqual([
    'born_in(Ada Voss): Ada Voss died in London.',
    'died_in(Ada Voss): Ada Voss was born in Paris.',
  ]);
});

test('meets the ratio where it can, never repeats or holds an answer, and follows its seed', async () => {
  const [entities, relations, values] = [
    ['Ada', 'Bo', 'Cy'],
    ['p', 'q', 'r'],
    ['Lund', 'Oslo', 'Riga', 'Bern'],
  ].map((pool) => fc.constantFrom(...pool));
  const examples = fc.array(
    fc
      .tuple(entities!, relations!, values!, values!)
      .map(([entity, relation, answer, other]) =>
        example(entity, relation, `${entity} saw ${answer} before ${other}.`, answer),
      ),
  );
  await fc.assert(
    fc.asyncProperty(examples, fc.constantFrom(0, 0.5, 1, 3), fc.nat(), async (positives, ratio, seed) => {
      const options = { ratio, seed, kinds: ['cross-relation', 'reversed'] } as const;
      const negatives = await sampleNegatives(positives, options);
      const all = await every(positives, { kinds: options.kinds });
      expect(new Set(all).size).toBe(all.length);
      expect(negatives).toHaveLength(Math.min(all.length, Math.round(ratio * positives.length)));
      expect(await sampleNegatives(positives, options)).toEqual(negatives);
      for (const { entity, relation, sentence } of negatives) {
        const asked = positives.filter((each) => each.entity === entity && each.relation === relation);
        expect(asked.filter(({ answers }) => sentence.includes(answers[0]!))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test('a batch makes up for what the one before it lacked', async () => {
  const sample = await createNegativeSampler({ facts: [] });
  expect(await sample([example('Li Wen', 'born_in', 'Li Wen is from Oslo.', 'Oslo')])).toHaveLength(0);
  expect(await sample([BORN, WORKS, example('Ada Voss', 'died_in', 'Ada Voss died in Riga.', 'Riga')])).toHaveLength(4);
});
