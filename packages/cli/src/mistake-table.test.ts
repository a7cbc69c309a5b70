import { expect, test } from 'vitest';
import { mistakeTable } from './mistake-table.js';

const wrong = { kind: 'spurious', subject: 'Oslo', relation: 'ceo', predicted: ['Bo'], gold: [], confidence: 0.654 };
const missed = { kind: 'missed', subject: 'Norlight', relation: 'ceo', predicted: [], gold: ['Ada'] };

test('names each wrong and missed fact', () => {
  expect(mistakeTable([wrong, missed]).split('\n').slice(2)).toEqual([
    'spurious  Oslo      ceo       Bo           0.65',
    'missed    Norlight  ceo              Ada',
    '',
  ]);
  expect(mistakeTable([])).toBe('');
});

test('many wrong facts do not crowd out the missed ones, and the rest are counted', () => {
  const table = mistakeTable([...Array(25).fill(wrong), missed]);
  expect(table.match(/Oslo/g)).toHaveLength(10);
  expect(table).toMatch(/Norlight.*\nAnd 15 more: --report/);
});
