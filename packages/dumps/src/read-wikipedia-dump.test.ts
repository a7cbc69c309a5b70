import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { dumpKind } from './dump-kind.js';
import { file, readAll } from './dumps.fixture.js';
import { readWikipediaDump } from './read-wikipedia-dump.js';

const page = (title: string, text: string, head = '<ns>0</ns>') =>
  `<page>\n<title>${title}</title>${head}<id>7</id>\n<revision><id>99</id><text>${text}</text></revision>\n</page>\n`;

const WIKITEXT = `{{Infobox company|founder=[[Hidden]]}}
'''Norlight''' is a Norwegian firm in [[norway#Cities|Nor]].&lt;ref&gt;A book&lt;/ref&gt; It makes [[street_lamp]]s &amp;amp; bulbs.

== People ==
* [[Ada Voss]]
[[Category:Firms]]`;
const PAGES = [
  page('Nor &amp; Light', '#REDIRECT [[Norlight]]', '<ns>0</ns><redirect title="Norlight" />'),
  page('Talk:Norlight', 'Chatter.', '<ns>1</ns>'),
  page('Norlight', WIKITEXT),
];
const DUMP = `<mediawiki>\n${PAGES.join('')}</mediawiki>\n`;

test('gives redirects, and articles as text with links', async () => {
  expect(await dumpKind(file(DUMP))).toBe('wikipedia');
  expect(await collect(readWikipediaDump(file(DUMP)))).toEqual([
    { title: 'Nor & Light', target: 'Norlight' },
    {
      id: '7',
      title: 'Norlight',
      text: 'Norlight is a Norwegian firm in Nor. It makes street_lamps & bulbs.\n\nPeople\n\nAda Voss',
      links: [
        { text: 'Nor', start: 32, end: 35, target: 'Norway' },
        { text: 'street_lamps', start: 46, end: 58, target: 'Street lamp' },
        { text: 'Ada Voss', start: 77, end: 85, target: 'Ada Voss' },
      ],
    },
  ]);
});

test('reads only the selected articles', async () => {
  expect(await collect(readWikipediaDump(file(DUMP), { select: () => false }))).toHaveLength(1);
});

test('a dump cut at any character gives its complete pages and says so', async () => {
  for (let length = '<mediawiki>'.length; length < DUMP.length - 1; length++) {
    const cut = DUMP.slice(0, length);
    const { records, broke } = await readAll(readWikipediaDump, file(cut));
    expect(records).toHaveLength([PAGES[0]!, PAGES[2]!].filter((each) => cut.includes(each.trim())).length);
    expect(broke?.message).toContain('the dump breaks off here');
  }
});

test.each([
  ['<html></html>', 'dump:1: a Wikipedia dump starts with <mediawiki>'],
  [DUMP.replace('</title>', '</titel>'), 'dump:3: this is not well-formed XML'],
])('refuses other or broken XML', (text, message) =>
  expect(readAll(readWikipediaDump, file(text))).rejects.toThrow(message),
);
