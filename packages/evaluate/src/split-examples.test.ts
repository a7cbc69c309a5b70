import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLeaks } from './find-leaks.js';
import { splitExamples } from './split-examples.js';
import { PARTS, SPLIT_KINDS } from './split-parts.js';

const row = (relation, entity, sentence = `About ${entity}.`, template = `${relation}?`, answers = ['x']) => ({
  relation,
  entity,
  sentence,
  template,
  answers,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sizes = (split) => PARTS.map((part) => split[part].length);

const pick = (prefix, count) =>
  fc.tuple(fc.nat(count), fc.boolean()).map(([index, upper]) => `${upper ? prefix.toUpperCase() : prefix} ${index}`);
const rows = fc.array(
  fc.record({
    relation: pick('r', 5),
    entity: pick('e', 30),
    sentence: pick('s', 80),
    template: pick('t', 8),
    answers: fc.constantFrom([], ['x']),
  }),
  { maxLength: 120, size: 'max' },
);

test.each(SPLIT_KINDS)('a split by %s never leaks, and accounts for every row', (by) => {
  fc.assert(
    fc.property(rows, fc.nat(), fc.nat(9), (drawn, seed, fold) => {
      const examples = [...drawn, row('a', 'p', 'P.', 'one'), row('a', 'q', 'Q.', 'two'), row('b', 'q', 'Q.', 'two')];
      const split = splitExamples(examples, { by, seed, fold });
      for (const field of by === 'relation' ? [by] : [by, 'sentence']) {
        const perPart = PARTS.flatMap((part) => [...new Set(split[part].map((kept) => kept[field].toLowerCase()))]);
        expect(new Set(perPart).size).toBe(perPart.length);
      }
      expect(findLeaks(split, by)).toEqual([]);
      expect(new Set(PARTS.flatMap((part) => split[part])).size + split.withheld).toBe(examples.length);
      expect(splitExamples(examples, { by, seed, fold })).toEqual(split);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test.each([
  [0, [0, 0, 0]],
  [1, [1, 0, 0]],
  [2, [1, 0, 1]],
  [3, [1, 1, 1]],
  [100, [80, 10, 10]],
])('%i entities divide as %j', (count, expected) => {
  expect(sizes(splitExamples(times(count, (index) => row('r', `e${index}`))))).toEqual(expected);
});

test('entities that share a sentence stay together, and no row is lost', () => {
  const split = splitExamples(times(100, (index) => row('r', `e${index}`, `s${index >> 1}`)));
  expect([...sizes(split), split.withheld]).toEqual([80, 10, 10, 0]);
});

test('entities that are all linked are still divided', () => {
  const chain = times(200, (index) => row('r', `e${index >> 1}`, `s${(index + 1) >> 1}`));
  const split = splitExamples(chain);
  expect(Math.min(...sizes(split))).toBeGreaterThan(5);
  expect(split.withheld).toBeGreaterThan(0);
});

test('120 relations divide 84, 12 and 24, and ten folds test each twice', () => {
  const examples = times(120, (index) => row(`r${index}`, 'e'));
  const folds = times(10, (fold) => splitExamples(examples, { by: 'relation', fold }));
  expect(folds.map(sizes)).toEqual(times(10, () => [84, 12, 24]));
  const tested = folds.flatMap(({ test }) => test);
  expect(examples.map((example) => tested.filter((other) => other === example).length)).toEqual(times(120, () => 2));
});

test('each relation holds out a template for dev and for test, sampled as in the paper', () => {
  const examples = times(2400, (index) =>
    row(`r${index % 2}`, `e${index}`, undefined, `t${index % 8}`, index < 1600 ? ['x'] : []),
  );
  const split = splitExamples(examples, { by: 'template', stratify: true });
  expect(sizes(split)).toEqual([1200, 20, 100]);
  expect(new Set(split.test.map(({ template }) => template)).size).toBe(2);
  expect(split.test.filter(({ answers }) => answers.length === 0)).toHaveLength(50);
});

test('says why data cannot be split', () => {
  const examples = [row('r', 'a'), row('r', 'b')];
  expect(() => splitExamples(examples, { by: 'relation' })).toThrow('two or more relations');
  expect(() => splitExamples(examples, { by: 'template' })).toThrow('two or more questions');
  expect(() => splitExamples(examples, { fold: 10 })).toThrow('no fold 10');
});

test('the leak check finds a shared entity and a shared sentence', () => {
  const split = { train: [row('r', 'Ada Voss', 'One.')], dev: [row('r', 'Li', 'One.')], test: [row('r', 'ada  voss')] };
  expect(findLeaks(split, 'entity')).toEqual([
    { kind: 'entity', value: 'ada voss', parts: ['train', 'test'] },
    { kind: 'sentence', value: 'one.', parts: ['train', 'dev'] },
  ]);
});
