import { expect, test } from 'vitest';
import { fileOf } from './files.fixture.js';
import { readEntities } from './read-entities.js';

test.each([
  ['a.txt', 'Norlight, Inc.\r\n\r\n Ada  Voss ', [{ name: 'Norlight, Inc.' }, { name: 'Ada Voss' }]],
  ['a.csv', '"Norlight, Inc."\nAda', [{ name: 'Norlight, Inc.' }, { name: 'Ada' }]],
  ['a.csv', 'Name\nAda', [{ name: 'Ada' }]],
  [
    'a.csv',
    'Firms\nType;Name;Aliases\nOrg;Norlight;NL | Nor',
    [{ name: 'Norlight', aliases: ['NL', 'Nor'], type: 'organization' }],
  ],
])('%s holding %j', async (name, text, entities) => expect(await readEntities(fileOf(name, text))).toEqual(entities));

test.each([
  ['name,type\nAda,wizard', /^a.csv:2: "wizard" is not a type/],
  ['Ada,person', /^a.csv:1: .*needs a header/],
  ['\n', /no names/],
])('%j is refused', (text, message) => expect(readEntities(fileOf('a.csv', text))).rejects.toThrow(message));
