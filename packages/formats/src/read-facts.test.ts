import { collect } from '@askfacts/core';
import { expect, test } from 'vitest';
import { factAbout, fileOf, HOSTILE } from './files.fixture.js';
import { FACT_FORMATS, formatFacts } from './format-facts.js';
import { readFacts } from './read-facts.js';

test.each(FACT_FORMATS)('facts written as %s read back the same', async (format) => {
  const facts = HOSTILE.map((text) => factAbout(text, text));
  const written = (await collect(formatFacts(facts, format))).join('');
  expect(await collect(readFacts(fileOf(`a.${format}`, written)))).toEqual(facts);
});

test('a record that is not a fact is refused at its line', async () => {
  const text = `\n${JSON.stringify({ ...factAbout('A', 'B'), object: { text: 'B' } })}`;
  await expect(collect(readFacts(fileOf('a.jsonl', text)))).rejects.toThrow(/^a.jsonl:2: .*"object.start"/);
});
