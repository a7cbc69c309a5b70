import { inBatches, spanOf, type Answer, type Reader, type Span } from '@askfacts/core';
import { splitSentences } from '@askfacts/text';

/** Long enough for the reader to follow a pronoun, short enough to give each of several answers its chance. */
const PASSAGE_LENGTH = 600;
const PASSAGES_AT_ONCE = 8;

async function* passagesOf(text: string): AsyncGenerator<Span> {
  for await (const sentences of inBatches(splitSentences(text), PASSAGE_LENGTH, (sentence) => sentence.text.length)) {
    yield spanOf(text, sentences[0]!.start, sentences.at(-1)!.end);
  }
}

/** Puts one question to each passage of a text. Offsets refer to the whole text. */
export async function* askDocument(
  reader: Reader,
  question: string,
  text: string,
  options: Parameters<Reader['read']>[1],
): AsyncGenerator<{ answers: Answer[]; progress: number }> {
  for await (const passages of inBatches(passagesOf(text), PASSAGES_AT_ONCE)) {
    const found = await reader.read(
      passages.map((passage) => ({ question, context: passage.text })),
      options,
    );
    const answers = passages.flatMap(({ start: offset }, at) =>
      found[at]!.map((answer) => ({ ...answer, start: offset + answer.start, end: offset + answer.end })),
    );
    yield { answers, progress: passages.at(-1)!.end / text.length };
  }
}
