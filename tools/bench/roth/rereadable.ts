import { deserialize, serialize } from 'node:v8';
import { inBatches } from '@askfacts/core';
import { candidatesIn, type Slot, type TaggedSentence } from '@askfacts/slot-filling';

/** Keeps the sentences that have candidates, packed, since tagging them a second time would take minutes. */
export async function rereadable(
  sentences: AsyncIterable<TaggedSentence>,
  slots: readonly Slot[],
): Promise<() => Generator<TaggedSentence>> {
  const packed: Buffer[] = [];
  for await (const batch of inBatches(sentences, 1000)) {
    const useful = batch.filter((sentence) => candidatesIn(sentence, slots).length > 0);
    packed.push(
      serialize(useful.map((sentence) => ({ ...sentence, document: { id: sentence.document.id, text: '' } }))),
    );
  }
  return function* () {
    for (const bytes of packed) yield* deserialize(bytes) as TaggedSentence[];
  };
}
