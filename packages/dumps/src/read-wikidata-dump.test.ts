import { constants, gzipSync } from 'node:zlib';
import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { dumpKind } from './dump-kind.js';
import { file, readAll } from './dumps.fixture.js';
import { readWikidataDump } from './read-wikidata-dump.js';

const claim = (type: string, value: unknown, rank = 'normal', datatype?: string) => ({
  rank,
  mainsnak: { datatype, datavalue: { type, value } },
});
const item = (id: string, rest = {}) => JSON.stringify({ type: 'item', id, ...rest });
const dump = (...entities: string[]) => `[\n${entities.join(',\n')}\n]\n`;

test('gives names and facts, without what is deprecated, unknown or foreign', async () => {
  const text = dump(
    item('Q1', {
      labels: { de: { value: 'Nordlicht' }, mul: { value: 'Norlight' } },
      aliases: { en: [{ value: 'Norlight AS' }], de: [{ value: 'NL' }] },
      sitelinks: { enwiki: { title: 'Norlight (company)' } },
      claims: {
        P112: [
          claim('wikibase-entityid', { id: 'Q2' }),
          claim('wikibase-entityid', { 'entity-type': 'item', 'numeric-id': 3 }, 'preferred'),
          claim('wikibase-entityid', { id: 'Q4' }, 'deprecated'),
          { mainsnak: { snaktype: 'somevalue' } },
        ],
        P1128: [claim('quantity', { amount: '+12500' })],
        P1451: ['en', 'de'].map((language) => claim('monolingualtext', { text: `motto ${language}`, language })),
        P18: [claim('string', 'Lamp.jpg', 'normal', 'commonsMedia')],
      },
    }),
    item('Q2', { labels: [], claims: [] }),
  );
  expect(await dumpKind(file(text))).toBe('wikidata');
  expect(await collect(readWikidataDump(file(text)))).toEqual([
    { id: 'Q1', name: 'Norlight', aliases: ['Norlight AS'], title: 'Norlight (company)' },
    { subject: 'Q1', relation: 'P112', object: 'Q2', kind: 'entity' },
    { subject: 'Q1', relation: 'P112', object: 'Q3', kind: 'entity' },
    { subject: 'Q1', relation: 'P1128', object: '12500', kind: 'number' },
    { subject: 'Q1', relation: 'P1451', object: 'motto en', kind: 'text' },
    { id: 'Q2' },
  ]);
});

test.each([
  ['+1985-02-08', 11, '1985-02-08'],
  ['+00000001985-02-08', 14, '1985-02-08'],
  ['+1985-02-01', 10, '1985-02'],
  ['+1985-01-01', 9, '1985'],
  ['+0476-00-00', 9, '0476'],
  ['-0044-03-15', 11, '-0044-03-15'],
  ['+1985-00-00', 8, '1980s'],
  ['+1200-00-00', 7, '12th century'],
  ['+2001-00-00', 7, '21st century'],
  ['-2000-00-00', 6, '2nd millennium BC'],
])('%s at precision %i is %s', async (date, precision, object) => {
  const claims = { P571: [claim('time', { time: `${date}T00:00:00Z`, precision })] };
  expect((await collect(readWikidataDump(file(item('Q1', { claims })))))[1]).toMatchObject({ object });
});

test('a dump cut at any byte gives its complete entities and says so', async () => {
  const entities = ['Q1', 'Q2'].map((id) => item(id, { labels: { en: { value: 'Żółw' } } }));
  const bytes = Buffer.from(dump(...entities));
  for (let length = 2; length < bytes.length - 1; length++) {
    const cut = bytes.subarray(0, length);
    const { records, broke } = await readAll(readWikidataDump, file(cut));
    expect(records).toHaveLength(entities.filter((entity) => cut.includes(entity)).length);
    expect(broke?.message).toMatch(/^dump:\d: the dump breaks off here/);
  }
});

test('a cut in the gzip stream loses none of the entities before it', async () => {
  const entities = Array.from({ length: 8000 }, (_, number) => item(`Q${number}`));
  const packed = gzipSync(`[\n${entities.join(',\n')},\n{"ty`, { finishFlush: constants.Z_SYNC_FLUSH });
  const { records, broke } = await readAll(readWikidataDump, file(packed, 'dump.json.gz'));
  expect(records.length).toBe(8000);
  expect(broke?.message).toContain('Its last complete record is Q7999.');
});

test('throws a break that nobody handles, and a fault before the end', async () => {
  await expect(collect(readWikidataDump(file(`[\n${item('Q1')},\n`)))).rejects.toThrow('dump:2: the dump breaks off');
  await expect(readAll(readWikidataDump, file(dump(item('Q1'), '{"id', item('Q2'))))).rejects.toThrow(
    'dump:3: this is not a Wikidata entity',
  );
});
