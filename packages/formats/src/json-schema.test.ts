import { readFileSync } from 'node:fs';
import { ENTITY_TYPES, MAX_QUESTION_LENGTH, MAX_RELATIONS, parseSchema } from '@askfacts/core';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const jsonSchema = JSON.parse(readFileSync(new URL('../askfacts.schema.json', import.meta.url), 'utf8'));
const validate = new Ajv({ strictTypes: false }).compile(jsonSchema);

function faultOf(schema) {
  try {
    parseSchema(schema);
  } catch (error) {
    return error.message;
  }
}

test('lists the settings, types and limits that validation has', () => {
  const { settings, type, question } = jsonSchema.definitions;
  const known = /Use (.*)\./.exec(faultOf({ relations: { a: { questions: '{subject}?', stray: 1 } } }))[1];
  expect(Object.keys(settings.properties).sort()).toEqual(known.split(', ').sort());
  expect(type.anyOf[0].enum).toEqual(ENTITY_TYPES);
  expect(question.maxLength).toBe(MAX_QUESTION_LENGTH);
  expect(jsonSchema.properties.relations.maxProperties).toBe(MAX_RELATIONS);
});

test('accepts and refuses the same schemas as validation', () => {
  const mostly = (good, bad) =>
    fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...good) }, { weight: 1, arbitrary: fc.constantFrom(...bad) });
  const question = mostly(
    ['Who founded {subject}?', '{object} made {subject}.', 'What did {{ Object }} found?'],
    ['Who founded it?', 'Who is {x}?', '{subject} and {x}', `{subject}${'a'.repeat(300)}`, 3, null],
  );
  const questions = fc.oneof(question, fc.array(question, { maxLength: 2 }));
  const type = mostly([...ENTITY_TYPES, 'Person', 'organisation', 'ORG', 'company', 'location'], ['animal', 1]);
  const flag = mostly([true, false], ['yes']);
  const settings = fc.record(
    {
      questions,
      patterns: mostly(['{subject} of {object}', ['{object} * {subject}'], []], ['{subject} only', [3]]),
      subject: type,
      object: type,
      single: flag,
      symmetric: flag,
      threshold: mostly([0, 0.5, 1], [-1, 2, '0.5']),
    },
    { requiredKeys: ['questions'] },
  );
  const relation = fc.oneof(questions, settings, settings, fc.constantFrom({}, { question: '{subject}?' }));
  const extra = mostly([{}, { $schema: 'x.json' }], [{ stray: 1 }, { relations: {} }, { relations: [] }]);
  const verdicts = fc.sample(fc.tuple(relation, extra), { seed: 1, numRuns: 1500 }).map(([a, rest]) => {
    const schema = { relations: { a }, ...rest };
    const isValid = faultOf(schema) === undefined;
    expect(validate(schema), JSON.stringify(schema)).toBe(isValid);
    return isValid;
  });
  expect(new Set(verdicts).size).toBe(2);
});
