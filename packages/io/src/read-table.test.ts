import { collect } from '@askfacts/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRow, unguardFormula } from './format-row.js';
import { readTable } from './read-table.js';

async function read(text, name = 'a.csv') {
  const rows = await collect(readTable({ name, bytes: [Buffer.from(text)] }, { required: ['text'], optional: ['id'] }));
  return rows.map(({ cells, line }) => [line, cells.id, cells.text]);
}

test.each([
  ['id,text\n1,"a, ""b"""', [[2, '1', 'a, "b"']]],
  ['\uFEFFTEXT ; Id\r\na, b;1\r\n', [[2, '1', 'a, b']]],
  [
    'Our notes,\n\n"id","text"\n,\n1,"a\n\nb"\nid,text\n2,5" disk,,',
    [
      [5, '1', 'a\n\nb'],
      [9, '2', '5" disk'],
    ],
  ],
  [
    'id\ttext\n1\t"Go," she said.\n2\t"Never closed\n3\tc',
    [
      [2, '1', '"Go," she said.'],
      [3, '2', '"Never closed'],
      [4, '3', 'c'],
    ],
  ],
  ['text\none, two', [[2, undefined, 'one, two']]],
  ['```csv\nid, text\n1, a\n```', [[3, '1', 'a']]],
  ['', []],
])('%j', async (text, rows) => expect(await read(text)).toEqual(rows));

test.each([
  ['id,text\n1,"a\nb"\n2,c,d', /^a.csv:4: the header has 2 cells and this row 3/],
  ['id,text\n1,a\nrest of a', /^a.csv:3: .*line break/],
  ['id,text\n1,a\n2,"b\n3,c', /^a.csv:3: a quoted cell is not closed/],
  ['id,story\n1,a', /^a.csv:1: found no header row with "text"/],
  ['text,Text\na,b', /^a.csv:1: two columns/],
])('%j is refused', (text, message) => expect(read(text)).rejects.toThrow(message));

test('any text survives being written and read', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a ,;|\t\n"\'=-é') });
  const property = fc.asyncProperty(fc.array(cell), fc.constantFrom(',', '\t', ';'), async (texts, separator) => {
    const rows = [['id', 'text'], ...texts.map((text, at) => [at, text])];
    const found = await read(rows.map((row) => formatRow(row, separator)).join(''));
    expect(found.map(([, , text]) => unguardFormula(text))).toEqual(texts);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a formula is guarded, a negative number is not', () => {
  expect(formatRow(['=1+1', ' +A1', '-2+3', '-2.5', -1, 'a;=b'])).toBe(`'=1+1,' +A1,'-2+3,-2.5,-1,"a;=b"\n`);
});
