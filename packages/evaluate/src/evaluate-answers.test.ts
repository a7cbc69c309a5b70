import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateAnswers } from './evaluate-answers.js';
import { answer, example } from './runs.fixture.js';

const SENTENCE = 'Ada Voss and Li Wen founded Norlight in Oslo.';
const one = example(SENTENCE, ['Ada Voss']);
const two = example(SENTENCE, ['Ada Voss', 'Li Wen']);
const none = example(SENTENCE, []);
const said = (text, confidence) => answer(one, text, confidence);

test('sorts mistakes by kind, the most confident first', () => {
  const run = [[said('Ada Voss')], [said('Voss', 0.6)], [said('Oslo', 0.8)], [], [said('Oslo', 0.7)], []];
  const report = evaluateAnswers([one, one, one, one, none, none], run);
  expect(report.counts).toEqual({ right: 1, predicted: 4, gold: 4 });
  expect(report.mistakes.map(({ kind }) => kind)).toEqual(['wrong', 'spurious', 'span', 'missed']);
  expect(report.best).toEqual({ threshold: 0.9, precision: 1, recall: 0.25, f1: 0.4 });
  expect(report.squad.exactMatch).toBe(2 / 6);
});

test('further answers count only if the gold data has rows with several', () => {
  const both = [said('Ada Voss'), said('Li Wen', 0.6)];
  expect(evaluateAnswers([one], [both]).f1).toBe(1);
  expect(evaluateAnswers([one], [both], { answers: 'all' }).f1).toBe(0);
  expect(evaluateAnswers([two], [both]).f1).toBe(1);
  expect(evaluateAnswers([two], [both], { threshold: 0.7 }).f1).toBe(0);
});

test('each point of the curve is the score at its threshold', () => {
  const answers = fc.array(
    fc
      .tuple(fc.constantFrom('Ada Voss', 'Li Wen', 'Oslo'), fc.constantFrom(0.2, 0.5, 0.9))
      .map((pair) => said(...pair)),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(one, two, none), answers)), (rows) => {
      const at = (threshold) =>
        evaluateAnswers(
          rows.map(([row]) => row),
          rows.map(([, given]) => given),
          { threshold, breakdown: false, resamples: 1 },
        );
      for (const { threshold, ...score } of at(0).curve) expect(at(threshold)).toMatchObject(score);
    }),
    { seed: 2 },
  );
});

test('refuses a run on other examples', () => {
  expect(() => evaluateAnswers([one, one], [[]])).toThrow('answers 1 rows and the gold data has 2');
  const strays = Array(8).fill([{ text: 'Paris', start: 0, end: 5, confidence: 1 }]);
  expect(() => evaluateAnswers(Array(8).fill(one), strays)).toThrow('in the same order');
});

test.each([
  ['relationVerbatim', 'Who founded {subject}?', 'Norlight was founded by John Smith.', 'John Smith'],
  ['relationGlobal', 'Who is the founder of {subject}?', 'Norlight was founded by John Smith.', 'John Smith'],
  ['relationSpecific', 'Who began {subject}?', 'John Smith founded Norlight and hired Mary Jones.', 'John Smith'],
  ['typeVerbatim', 'Which airport serves {subject}?', 'Norlight flies from Oslo Airport.', 'Oslo Airport'],
  ['typeGlobal', 'When was {subject} released?', 'Norlight is a 1925 film.', '1925'],
  ['typeSpecific', 'What voice does {subject} have?', 'Norlight was a tenor.', 'tenor'],
])('finds the cue %s', (cue, template, sentence, gold) => {
  const row = example(sentence, [gold], { template });
  expect(evaluateAnswers([row], [[answer(row, gold)]]).breakdown.cues[cue]).toEqual({ rows: 1, right: 1 });
});

test('tells negatives with a distractor from those without', () => {
  const asked = { entity: 'John Smith', template: 'Who is {subject} married to?' };
  const hard = example('John Smith chose Mary Jones as his deputy.', [], asked);
  const easy = example('John Smith was born in 1950.', [], asked);
  expect(evaluateAnswers([hard, easy], [[answer(hard, 'Mary Jones')], []]).breakdown.negatives).toEqual({
    withDistractor: { rows: 1, right: 0 },
    withoutDistractor: { rows: 1, right: 1 },
  });
});
