import { READER_CONFORMANCE } from '@askfacts/core/reader-conformance';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createReader, readEnsemble } from './index.js';
import { temporaryFolder, TINY_BERT } from './tiny-models.fixture.js';

describe('the default reader', () => {
  let reader;
  beforeAll(async () => {
    reader = await createReader();
  });
  afterAll(() => reader.close());
  const texts = async (question, context) => (await reader.read([{ question, context }]))[0].map(({ text }) => text);

  test.each(Object.entries(READER_CONFORMANCE))('%s', (_, check) => check(reader));

  test('answers, or declines to', async () => {
    expect(await texts('Who founded Norlight?', 'Ada Voss founded Norlight in 2009.')).toEqual(['Ada Voss']);
    expect(await texts('Who is Ada Voss married to?', 'Ada Voss founded Norlight in 2009.')).toEqual([]);
  });

  test('gives several answers where the text does', async () => {
    const context = 'Ada worked for Siemens until 2004, when she went to work for Nokia.';
    expect((await texts('Who did Ada work for?', context)).sort()).toEqual(['Nokia', 'Siemens']);
  });

  test('finds an answer past the first window, once', async () => {
    const filler = 'Rain fell on the roof all night long. '.repeat(33);
    expect(await texts('Who founded Norlight?', `${filler}Ada Voss founded Norlight. ${filler}`)).toEqual(['Ada Voss']);
  });

  test('line breaks and runs of spaces change no score', async () => {
    const contexts = ['Ada Voss founded Norlight.', '  Ada   Voss founded\r\nNorlight.'];
    const [[plain], [wrapped]] = await reader.read(
      contexts.map((context) => ({ question: 'Who founded Norlight?', context })),
    );
    expect(wrapped).toEqual({ text: 'Ada   Voss', start: 2, end: 12, confidence: plain.confidence });
  });

  test('an ensemble outvotes one stray question', async () => {
    const questions = ['Who founded Norlight?', 'When was Norlight founded?', 'Who started Norlight?'];
    const [answers] = await readEnsemble(reader, [{ questions, context: 'Ada Voss founded Norlight in 2009.' }]);
    expect(answers.map(({ text }) => text)).toEqual(['Ada Voss']);
  });

  test('spans are exact in any text', () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.constantFrom('a', 'Ł', '🙂', '森', 'e\u0301', ' ', '\n', '\u00a0', '\ufeff', '1', '.') }),
        async (context) => {
          const [answers] = await reader.read([{ question: 'What?', context }], { minConfidence: 0 });
          expect(answers.length > 0).toBe(context.trim() !== '');
          for (const { text, start, end } of answers) {
            expect(context.slice(start, end).trim()).toBe(text);
            expect(text).not.toMatch(/\p{Cs}|^$/u);
          }
        },
      ),
      { seed: 1, numRuns: 25 },
    ));
});

describe('a BERT checkpoint in a folder', () => {
  const open = () => createReader({ model: TINY_BERT, cacheDirectory: temporaryFolder() });

  test.each(Object.entries(READER_CONFORMANCE))('%s', async (_, check) => {
    const reader = await open();
    await check(reader);
    await reader.close();
  });

  test('refuses a question that leaves no room, and any question once closed', async () => {
    const reader = await open();
    await expect(reader.read([{ question: 'a '.repeat(200), context: 'b' }])).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    await reader.close();
    await expect(reader.read([{ question: 'a', context: 'b' }])).rejects.toMatchObject({ code: 'CLOSED' });
  });
});
