import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from './awkward-text.fixture.js';
import { MAX_SENTENCE_LENGTH, splitSentences } from './split-sentences.js';

const sentencesOf = (text) => [...splitSentences(text)].map((sentence) => sentence.text);

test.each([
  ['Prof. A. B. Cole left Hart Corp. for Mt. Hood.'],
  ['She joined the U.S. Navy (c. 1950), e.g. as No. 3 in the line.'],
  ['It cost $3.50 at Hart Inc. CEO Ada Voss said so.'],
  ['Theodore I. "Ted" Marsh was a lawyer.'],
  ['"Why?" she asked.'],
  ['Ida Berg was born in\r\nTromsø and trained as a\r\nnurse.'],
  ['The firm was founded by Ida\nBerg in 1990.'],
  ['After many years abroad, the painter and sculptor Ida Berg married Tom\nFox in Oslo.'],
  ['He died aged\n45.'],
  ['> She was born in\n> Oslo.'],
])('%j is one sentence', (text) => expect(sentencesOf(text)).toHaveLength(1));

test.each([
  ['', []],
  [' \n\t', []],
  ['Żaneta won. Łódź cheered! 🎉 Really?', ['Żaneta won.', 'Łódź cheered!', '🎉 Really?']],
  ['She moved to the U.S. The rest stayed.', ['She moved to the U.S.', 'The rest stayed.']],
  ['He joined Hart Inc. Ida Berg left.', ['He joined Hart Inc.', 'Ida Berg left.']],
  ['Take vitamin C. It helps.', ['Take vitamin C.', 'It helps.']],
  ['He said "Go." She went.[2] Then rain.', ['He said "Go."', 'She went.[2]', 'Then rain.']],
  ['She left Rome.She came back.', ['She left Rome.', 'She came back.']],
  ['Use a search tool. ripgrep is quick.', ['Use a search tool.', 'ripgrep is quick.']],
  ['one\r\n\r\ntwo', ['one', 'two']],
  [
    '# Staff\nida leads\n- Tom Fox\n* Li Wen\n\n1. First\n2. Second',
    ['Staff', 'ida leads', 'Tom Fox', 'Li Wen', 'First', 'Second'],
  ],
  ['Early life\nIda Berg was born in Oslo in 1950.', ['Early life', 'Ida Berg was born in Oslo in 1950.']],
  ['Name: Ida Berg\nBorn: 1950', ['Name: Ida Berg', 'Born: 1950']],
  ['Ida Berg works for Hart\nTom Fox works for Elm', ['Ida Berg works for Hart', 'Tom Fox works for Elm']],
])('%j', (text, sentences) => expect(sentencesOf(text)).toEqual(sentences));

test('sentences are exact, trimmed and in order, and only list markers fall between them', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      let end = 0;
      for (const sentence of [...splitSentences(text), { text: '', start: text.length, end: text.length }]) {
        expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text.trim());
        expect(sentence.start).toBeGreaterThanOrEqual(end);
        expect(text.slice(end, sentence.start)).toMatch(/^(?:[\s\u200b#*+•>-]|\(?(?:\d+|[a-z])[.)])*$/);
        end = sentence.end;
      }
    }),
    { seed: 1 },
  );
});

test.each(['word ', 'x', '😀', 'a,'])('a run of %j with no end comes in whole pieces of bounded length', (unit) => {
  const text = `y${unit.repeat(30_000)}`;
  const pieces = sentencesOf(text);
  expect(pieces.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  expect(pieces.every((piece) => piece.length <= MAX_SENTENCE_LENGTH && piece.isWellFormed())).toBe(true);
});
