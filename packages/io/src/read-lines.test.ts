import { gzipSync } from 'node:zlib';
import { collect } from '@askfacts/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEGABYTE } from './limits.js';
import { readBytes } from './read-bytes.js';
import { readJsonLines } from './read-json-lines.js';
import { readLines } from './read-lines.js';

const read = async (name, ...bytes) => (await collect(readLines({ name, bytes }))).map(({ text }) => text);
const BZIP2 = Buffer.from('QlpoOTFBWSZTWacUK3cAAALBgAAQAgGEgCAAIYAMAjj1G4u5IpwoSFOKFbuA', 'base64');

test('lines do not depend on line ends or on where chunks are cut', async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '\u{1F600}', ' '), minLength: 1 }));
  const property = fc.asyncProperty(lines, fc.constantFrom('\n', '\r\n', '\r'), fc.nat(40), async (texts, end, cut) => {
    const bytes = Buffer.from(texts.map((text) => text + end).join(''));
    expect(await read('a', bytes.subarray(0, cut), bytes.subarray(cut))).toEqual(texts);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['a.GZ', gzipSync('one\ntwo\n')],
  ['a.bz2', BZIP2],
])('%s is unpacked, and refused if cut short', async (name, bytes) => {
  expect(await read(name, bytes)).toEqual(['one', 'two']);
  await expect(read(name, bytes.subarray(0, -6))).rejects.toThrow(/cannot be unpacked/);
});

test('faults name their file and line', async () => {
  await expect(read('a', Buffer.from('ok\ncaf\xe9', 'latin1'))).rejects.toThrow(/^a:2: this is not UTF-8/);
  await expect(collect(readJsonLines({ name: 'a', bytes: [Buffer.from('1\n\n{')] }))).rejects.toThrow(/^a:3: /);
  await expect(collect(readLines('no/such.gz'))).rejects.toThrow('no/such.gz: no such file');
});

test('an endless line and a compression bomb are refused', async () => {
  const megabyte = Buffer.alloc(MEGABYTE, 'a');
  await expect(read('a', ...Array(200).fill(megabyte))).rejects.toThrow(/^a:1: the line is over the limit/);
  const bomb = readBytes({ name: 'a.gz', bytes: Array(200).fill(gzipSync(megabyte)) });
  await expect(collect(bomb)).rejects.toThrow(/unpacks to over 500 times/);
});
