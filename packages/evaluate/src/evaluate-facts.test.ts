import { expect, test } from 'vitest';
import { evaluateFacts } from './evaluate-facts.js';
import { fact } from './runs.fixture.js';

const gold = (subject, relation, object, document) => ({ subject, relation, object, document });
const FOUNDED = gold('Norlight', 'founded_by', 'Ada Voss');

test('counts each fact once and says what kind each mistake is', () => {
  const report = evaluateFacts(
    [FOUNDED, FOUNDED, gold('Norlight', 'founded_by', 'Li Wen'), gold('Norlight', 'ceo', 'Bo Ek')],
    [
      fact('Norlight', 'founded_by', 'Ada Voss', 0.95),
      fact('Norlight', 'founded_by', 'Ada Voss', 0.3, 'b.txt'),
      fact('Norlight', 'founded_by', 'Wen', 0.9),
      fact('Bo Ek', 'ceo', 'Norlight', 0.8),
      fact('Norlight', 'ceo', 'Ada Voss', 0.7),
      fact('Norlight', 'ceo', 'Oslo', 0.6),
      fact('Norlight', 'ceo', 'OSLO', 0.5),
    ],
  );
  expect(report).toMatchObject({ precision: 1 / 5, recall: 1 / 3, f1: 1 / 4 });
  expect(report.mistakes.map(({ kind }) => kind)).toEqual([
    'span',
    'reversed',
    'relation',
    'spurious',
    'missed',
    'missed',
  ]);
  expect(report.relations.map(({ relation, f1 }) => [relation, f1])).toEqual([
    ['ceo', 0],
    ['founded_by', 0.5],
  ]);
});

test.each([
  ['3 March 2009', '2009-03-03', 1, 1],
  ['12,500', '12500', 1, 1],
  ['$1.2 million', '1200000', 1, 1],
  ['the U.S. Navy', 'US Navy', 1, 1],
  ['Zoe Muller', 'Zoë Müller', 1, 1],
  ['Marks & Spencer', 'Marks and Spencer', 1, 1],
  ['2009', '2009-03', 0, 1],
  ['Austin, Texas', 'Austin', 0, 1],
  ['Ada Voss', 'Ada Wen', 0, 0],
  ['C++', 'C', 0, 0],
  ['1.5', '15', 0, 0],
  ['東京', '京都', 0, 0],
])('gold %j against %j', (known, found, exact, partial) => {
  const score = (match) =>
    evaluateFacts([gold('N', 'Has value', known)], [fact('n', 'has_value', found)], { match }).f1;
  expect([score('exact'), score('partial')]).toEqual([exact, partial]);
});

test('a symmetric fact is one fact in both directions', () => {
  const known = [gold('Ada', 'spouse', 'Li'), gold('Li', 'spouse', 'Ada')];
  const found = [fact('Li', 'spouse', 'Ada'), fact('Ada', 'spouse', 'Li')];
  expect(evaluateFacts(known, found, { symmetric: ['spouse'] }).counts).toEqual({ right: 1, predicted: 1, gold: 1 });
  expect(evaluateFacts(known, found.slice(1)).counts).toEqual({ right: 1, predicted: 1, gold: 2 });
});

test.each([
  ['news/a.txt', 1],
  ['A.txt', 1],
  ['a', 1],
  ['news\\a.txt', 1],
  ['blog/a.txt', 0],
])('a gold fact in %j', (document, f1) => {
  expect(evaluateFacts([{ ...FOUNDED, document }], [fact('Norlight', 'founded_by', 'Ada Voss')]).f1).toBe(f1);
});

test('facts that the gold data does not cover are wrong unless left out, and a note counts them', () => {
  const known = [{ ...FOUNDED, document: 'a.txt' }];
  const found = [
    fact('Norlight', 'founded_by', 'Ada Voss'),
    fact('A', 'ceo', 'B'),
    fact('A', 'founded_by', 'B', 1, 'c'),
  ];
  expect(evaluateFacts(known, found).precision).toBe(1 / 3);
  const report = evaluateFacts(known, found, { labelledOnly: true });
  expect([report.precision, report.notes.at(-1)]).toEqual([1, expect.stringContaining('left out: 2')]);
});

test('compares with a baseline at the same threshold', () => {
  const found = (confidence) => [fact('Norlight', 'founded_by', 'Ada Voss', confidence)];
  const { baseline } = evaluateFacts([FOUNDED], found(0.9), { baseline: found(0.4), threshold: 0.5 });
  expect(baseline).toMatchObject({ score: { f1: 0 }, difference: { f1: 1 } });
});
