import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { dumpKind } from './dump-kind.js';
import { file, readAll } from './dumps.fixture.js';
import { readWikiExtractor } from './read-wiki-extractor.js';

const DOC = `<doc id="4" url="?curid=4" title="Voss &amp; Wen">
Voss &amp; Wen

A firm in <a href="troms%C3%B8">Tromsø</a>.
Led by &lt;a href="Ada%20Voss"&gt;Voss&lt;/a&gt;.

</doc>
`;

test('gives the text without its title, and the links', async () => {
  expect(await dumpKind(file(DOC))).toBe('wikiextractor');
  expect(await collect(readWikiExtractor(file(DOC)))).toEqual([
    {
      id: '4',
      title: 'Voss & Wen',
      text: 'A firm in Tromsø.\n\nLed by Voss.',
      links: [
        { text: 'Tromsø', start: 10, end: 16, target: 'Tromsø' },
        { text: 'Voss', start: 26, end: 30, target: 'Ada Voss' },
      ],
    },
  ]);
});

test.each([3, 70, DOC.length - 3])('a second article cut after %i characters is left out', async (length) => {
  const { records, broke } = await readAll(readWikiExtractor, file(DOC + DOC.slice(0, length)));
  expect(records).toHaveLength(1);
  expect(broke?.message).toContain('Its last complete record is "Voss & Wen".');
});

test('other text is no dump', async () => {
  expect(await dumpKind(file('{"id": "a", "text": "Hello"}'))).toBeUndefined();
  await expect(readAll(readWikiExtractor, file('Hello'))).rejects.toThrow('dump:1: expected <doc');
});
