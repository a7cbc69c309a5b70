import { parseSchema } from '@askfacts/core';
import { expect, test } from 'vitest';
import { corpusOf } from '../corpus.fixture.js';
import { fillSlots } from '../fill-slots.js';
import { patternJudge } from '../judges/pattern-judge.js';
import { TAC_SLOTS } from './tac-slots.js';

const CASES = [
  ['Ada Voss, 41, spoke.', 'per:age=41'],
  ['Ada Voss, better known as Mary Lund, spoke.', 'per:alternate_names=Mary Lund'],
  ['Ada Voss died of lung cancer.', 'per:cause_of_death=lung cancer'],
  ['Ada Voss was charged with fraud and perjury.', 'per:charges=fraud per:charges=perjury'],
  ["Ada Voss's son, Tom Berg, spoke.", 'per:children=Tom Berg'],
  ['Ada Voss is the daughter of Tom Berg and Mary Lund.', 'per:parents=Tom Berg per:parents=Mary Lund'],
  [
    'Ada Voss lives in Austin, Texas, United States.',
    'per:cities_of_residence=Austin per:statesorprovinces_of_residence=Texas per:countries_of_residence=United States',
  ],
  [
    'Ada Voss, born in April of 1959 in Toronto, Ontario, Canada, spoke.',
    'per:city_of_birth=Toronto per:stateorprovince_of_birth=Ontario per:country_of_birth=Canada per:date_of_birth=1959-04',
  ],
  [
    'Ada Voss died in Austin, Texas, United States.',
    'per:city_of_death=Austin per:stateorprovince_of_death=Texas per:country_of_death=United States',
  ],
  [
    'Ada Voss (3 May 1901 – 4 June 1980) was a Norwegian chemist.',
    'per:date_of_birth=1901-05-03 per:date_of_death=1980-06-04 per:origin=Norwegian per:title=chemist',
  ],
  ['Ada Voss worked for Microsoft.', 'per:employee_of=Microsoft'],
  ['Ada Voss is a member of the Labour Party.', 'per:member_of=Labour Party'],
  ['Tom Berg, a cousin of Ada Voss, spoke.', 'per:other_family=Tom Berg'],
  ['Ada Voss converted to Buddhism.', 'per:religion=Buddhism'],
  ['Ada Voss graduated from Harvard University.', 'per:schools_attended=Harvard University'],
  ['Ada Voss is the sister of Tom Berg.', 'per:siblings=Tom Berg'],
  ['Tom Berg married Ada Voss.', 'per:spouse=Tom Berg'],
  ['Norlight, formerly Lumen Corporation, grew.', 'org:alternate_names=Lumen Corporation'],
  [
    'Norlight is based in Austin, Texas, United States.',
    'org:city_of_headquarters=Austin org:stateorprovince_of_headquarters=Texas org:country_of_headquarters=United States',
  ],
  ['Norlight was dissolved in 2011.', 'org:date_dissolved=2011'],
  ['Norlight was founded in 2009 by Ada Voss.', 'org:date_founded=2009 org:founded_by=Ada Voss'],
  ['Norlight is a member of the Lamp Makers Association.', 'org:member_of=Lamp Makers Association'],
  ['Lumen Corporation joined Norlight.', 'org:members=Lumen Corporation'],
  ['Norlight has about 1,200 employees.', 'org:number_of_employees_members=1200'],
  ['Norlight is a subsidiary of Microsoft.', 'org:parents=Microsoft'],
  ['Norlight is a Lutheran charity.', 'org:political_religious_affiliation=Lutheran'],
  ['Microsoft holds a small stake in Norlight.', 'org:shareholders=Microsoft'],
  ['Norlight acquired Lumen Corporation.', 'org:subsidiaries=Lumen Corporation'],
  ['Ada Voss is the chief executive of Norlight.', 'org:top_members_employees=Ada Voss'],
  ["Norlight's website is www.norlight.example.", 'org:website=www.norlight.example'],
];

test.each([...CASES, ['Ada Voss was not born in Oslo.', '']])('%s', async (text, expected) => {
  const query = expected.startsWith('org')
    ? { name: 'Norlight', type: 'organization' }
    : { name: 'Ada Voss', type: 'person' };
  const facts = await fillSlots(query, { corpus: corpusOf(text), judge: patternJudge() });
  expect(facts.map(({ relation, object }) => `${relation}=${object.value}`).join(' ')).toBe(expected);
});

test('there are 42 slots, 18 of them single, each with a case above and valid questions and patterns', () => {
  expect([TAC_SLOTS.length, TAC_SLOTS.filter(({ single }) => single).length]).toEqual([42, 18]);
  expect(TAC_SLOTS.filter(({ name }) => !CASES.some(([, expected]) => expected.includes(`${name}=`)))).toEqual([]);
  const relations = Object.fromEntries(
    TAC_SLOTS.map(({ name, questions, patterns }) => [name, { questions, patterns }]),
  );
  expect(() => parseSchema({ relations })).not.toThrow();
});
