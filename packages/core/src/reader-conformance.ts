import assert from 'node:assert/strict';
import type { Query, Reader } from './reader.js';
import { overlaps } from './text.js';

const QUESTION = 'Where was Mara Quist born?';
const FILLER = 'The meeting went on for hours and settled nothing. '.repeat(70);
const QUERIES: readonly Query[] = [
  { question: QUESTION, context: 'Mara Quist was born in Uppsala.' },
  { question: QUESTION, context: 'Mara Quist was born in Lisbon.' },
  { question: QUESTION, context: ' 🙂  Mara\u00a0Quist (森) was born\r\nin Świnoujście, in 1,950 cafe\u0301s.\n' },
  { question: 'Who wrote </s> [SEP]?', context: 'Ilse Brandt wrote <s> [CLS] <mask> in a day.' },
];
const EVERYTHING = { minConfidence: 0 };

/**
 * What every `Reader` must do, however well or badly it reads, by name. Give each to a test runner:
 * `test.each(Object.entries(READER_CONFORMANCE))('%s', (_, check) => check(reader))`.
 */
export const READER_CONFORMANCE: Readonly<Record<string, (reader: Reader) => Promise<void>>> = {
  async 'gives one result for each query, and no answer from an empty context'(reader) {
    assert.deepEqual(await reader.read([]), []);
    const empty = ['', ' \n '].map((context) => ({ question: QUESTION, context }));
    assert.deepEqual(await reader.read(empty, EVERYTHING), [[], []]);
  },

  async 'gives exact, whole-word spans, best first and apart'(reader) {
    for (const [at, answers] of (await reader.read(QUERIES, EVERYTHING)).entries()) {
      const { context } = QUERIES[at]!;
      assert.ok(answers.length > 0);
      answers.forEach((answer, rank) => {
        assert.equal(answer.text, context.slice(answer.start, answer.end));
        assert.match(answer.text, /^\S(.*\S)?$/su);
        assert.doesNotMatch(answer.text, /\p{Cs}/u);
        for (const edge of [answer.start, answer.end])
          assert.doesNotMatch(context.slice(edge - 1, edge + 1), /^[\p{L}\p{N}][\p{L}\p{N}\p{M}]$/u);
        assert.ok(answer.confidence >= 0 && answer.confidence <= (answers[rank - 1]?.confidence ?? 1));
        assert.ok(!answers.slice(0, rank).some((better) => overlaps(better, answer)));
      });
    }
  },

  async 'answers alike alone, in a batch and beside other callers'(reader) {
    const together = await reader.read(QUERIES, EVERYTHING);
    for (const [at, query] of QUERIES.entries())
      assert.deepEqual(await reader.read([query], EVERYTHING), [together[at]]);
    assert.deepEqual((await Promise.all(QUERIES.map((query) => reader.read([query], EVERYTHING)))).flat(), together);
  },

  async 'keeps just the answers that reach the threshold'(reader) {
    const all = await reader.read(QUERIES, EVERYTHING);
    const above = (least: number): unknown =>
      all.map((answers) => answers.filter(({ confidence }) => confidence >= least));
    assert.deepEqual(await reader.read(QUERIES), above(0.5));
    const justOver = Math.min(all[0]![0]!.confidence + 1e-6, 1);
    assert.deepEqual(await reader.read(QUERIES, { minConfidence: justOver }), above(justOver));
  },

  async 'reads a long context to its end'(reader) {
    const endings = ['Uppsala', 'a small town near Lisbon'].map((place) => ({
      question: QUESTION,
      context: `${FILLER}Mara Quist was born in ${place}.`,
    }));
    const [one, other] = await reader.read(endings, EVERYTHING);
    assert.notDeepEqual(one, other);
  },

  async 'stops when aborted, and goes on working for others'(reader) {
    const controller = new AbortController();
    const [aborted, kept] = [reader.read(QUERIES, { signal: controller.signal }), reader.read(QUERIES)];
    controller.abort();
    await assert.rejects(aborted, { name: 'AbortError' });
    assert.equal((await kept).length, QUERIES.length);
  },
};
