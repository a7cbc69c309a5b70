import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { readGoldFacts } from './read-gold-facts.js';

const read = (name, text) => collect(readGoldFacts({ name, bytes: [Buffer.from(text)] }));
const FACT = { subject: 'Norlight', relation: 'founded', object: '2009', document: 'a.txt' };

test.each([
  ['gold.csv', 'subject,relation,object,document\nNorlight,founded,2009,a.txt\n'],
  ['gold.csv', 'My labels\n\nFile;Object;Subject;Predicate\r\na.txt; 2009 ;Norlight;founded\r\n;;;\r\n'],
  ['gold.jsonl', JSON.stringify({ ...FACT, object: 2009 })],
  ['gold.jsonl', JSON.stringify({ ...FACT, subject: { text: 'it', value: 'Norlight' } })],
])('%s: %j', async (name, text) => expect(await read(name, text)).toEqual([FACT]));

test.each(['01/02/2024', '13/02/24', 'Mar-09', '3-Mar-09'])('refuses the date %s', async (date) => {
  await expect(read('gold.csv', `subject,relation,object\nA,b,13/02/2024\nA,b,${date}`)).rejects.toThrow(
    `gold.csv:3: the date "${date}"`,
  );
});
