import type { Document } from '@askfacts/core';
import { splitSentences, tokenize } from '@askfacts/text';

/** Documents as `clusterWords` takes them, cut into the same tokens as the sentences that a classifier will see. */
export async function* tokenizedSentences(
  documents: Iterable<Document> | AsyncIterable<Document>,
): AsyncGenerator<string[]> {
  for await (const { text } of documents) {
    for (const sentence of splitSentences(text)) yield tokenize(sentence.text).map((token) => token.text);
  }
}
