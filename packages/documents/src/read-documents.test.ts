import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { collect } from '@askfacts/core';
import { expect, onTestFinished, test } from 'vitest';
import { readDocuments } from './read-documents.js';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function read(folder, inputs, options) {
  const documents = await collect(
    readDocuments(
      inputs.map((input) => join(folder, input)),
      options,
    ),
  );
  return documents.map(({ id, text }) => `${id.replace(`${folder}/`, '')}=${text}`);
}

test('a folder is read in order, each file once, and what is left out is reported', async () => {
  const folder = folderOf({ 'b.TXT': 'b\r\n', 'a/c.md.gz': gzipSync('c'), 'd.png': '', '.git/e.txt': 'e' });
  symlinkSync(folder, join(folder, 'a/loop'));
  const skipped = [];
  const onSkip = (path) => skipped.push(path.slice(folder.length + 1));
  expect(await read(folder, ['.', 'b.TXT'], { onSkip })).toEqual(['a/c.md.gz=c', 'b.TXT=b\r\n']);
  expect(skipped).toEqual(['.git', 'd.png']);
});

test('a pattern is expanded, unless a file has that very name', async () => {
  const folder = folderOf({ 'x/b.log': 'b', 'a.log': 'a', '[a].txt': 'c' });
  expect(await read(folder, ['**/*.log', '[a].txt'])).toEqual(['a.log=a', 'x/b.log=b', '[a].txt=c']);
});

test.each(['missing.txt', '*.pdf'])('%s fails before any document is read', async (input) => {
  const folder = folderOf({ 'a.txt': 'a' });
  await expect(readDocuments([join(folder, 'a.txt'), join(folder, input)]).next()).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('rows keep their ids, and repeated or missing ids are made unique', async () => {
  const folder = folderOf({
    'a.jsonl': '{"id":1,"text":"a"}\n{"Text":"b"}',
    'b.csv': 'id,body\n1,c\n1,d',
    'c.json': '[{"id":"x","text":"e"}]',
  });
  expect(await read(folder, ['a.jsonl', 'b.csv', 'c.json'])).toEqual([
    '1=a',
    'a.jsonl#2=b',
    'b.csv#1=c',
    'b.csv#1#2=d',
    'x=e',
  ]);
});

test('columns can be named', async () => {
  const folder = folderOf({ 'a.csv': 'key,Full Story\nk,a' });
  expect(await read(folder, ['a.csv'], { textColumn: 'full_story', idColumn: 'key' })).toEqual(['k=a']);
  await expect(read(folder, ['a.csv'])).rejects.toThrow(/a.csv:1: .*--text-column/s);
});

test('a fault stops the reading, or goes to onError', async () => {
  const folder = folderOf({
    'a.jsonl': '{"id":"a","text":"a"}\n{\n{"id":"b"}\n{"id":"c","text":"c"}',
    'b.txt': '\0',
    'c.txt': 'd',
  });
  await expect(read(folder, ['.'])).rejects.toThrow(/a.jsonl:2: /);
  const lines = [];
  expect(await read(folder, ['.'], { onError: ({ line }) => lines.push(line) })).toEqual(['a=a', 'c=c', 'c.txt=d']);
  expect(lines).toEqual([2, 3, undefined]);
});
