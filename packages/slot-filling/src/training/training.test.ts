import { toKnowledgeBase } from '@askfacts/core';
import { expect, test } from 'vitest';
import { tagSentences } from '../candidates/tag-sentences.js';
import { TAC_SLOTS } from '../slots/tac-slots.js';
import { distantExamples } from './distant-examples.js';
import { factPairs } from './fact-pairs.js';

const slot = (name) => TAC_SLOTS.find((each) => each.name === name);
const triples = (...rows) =>
  rows.map((row) => row.split('|')).map(([subject, relation, object]) => ({ subject, relation, object }));

test('follows paths with their type restrictions, through cycles and backwards', async () => {
  const facts = await toKnowledgeBase([
    ...triples('Q1|P19|Austin', 'Q1|P31|Q5', 'Rex|P19|Austin', 'Rex|P31|horse', 'Tom|P22|Q1'),
    ...triples(
      'Austin|P31|big town',
      'big town|P279|Q515',
      'Austin|P131|Travis',
      'Travis|P31|county',
      'Travis|P131|Texas',
    ),
    ...triples('Texas|P31|Q35657', 'Texas|P131|Travis', 'Austin|P17|USA'),
    { id: 'Q1', name: 'Ada Voss', aliases: ['Ada'] },
  ]);
  const objects = async (name) =>
    (await factPairs(facts, slot(name), 10)).map(({ subject, object }) => `${subject}: ${object}`);
  expect(await objects('per:city_of_birth')).toEqual(['Ada Voss,Ada: Austin']);
  expect(await objects('per:stateorprovince_of_birth')).toEqual(['Ada Voss,Ada: Texas']);
  expect(await objects('per:country_of_birth')).toEqual(['Ada Voss,Ada: USA']);
  expect(await objects('per:children')).toEqual(['Ada Voss,Ada: Tom']);
});

test('gathers every sentence of a pair from both sources, as a negative for other slots', async () => {
  const text =
    'Ada Voss loved Oslo. Ada Voss was born in Oslo. Tom Berg never left Paris. Mary Lund saw London. John Smith was born in Berlin.';
  const facts = await toKnowledgeBase(triples('Tom Berg|P20|Paris'));
  const slots = [slot('per:city_of_birth'), slot('per:city_of_death')];
  const gather = async (options) =>
    (await distantExamples(() => tagSentences({ id: 'd', text }), { slots, facts, ...options })).map(
      ({ instances, labels }) => `${instances[0].tokens[0]} ${instances.length} ${Object.values(labels)}`,
    );
  expect(await gather({ unrelated: 0 })).toEqual(['Ada 2 true,false', 'Tom 1 false,true', 'John 1 true,false']);
  expect(await gather({ unrelated: 0, maxPairs: 1 })).toEqual(['Ada 2 true,false', 'Tom 1 false,true']);
  expect(await gather({ unrelated: 100 })).toContain('Mary 1 false,false');
});
