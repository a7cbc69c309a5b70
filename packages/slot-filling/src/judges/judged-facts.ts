import { argumentOf, evidenceOf, type Fact, factId, groupBy, inBatches } from '@askfacts/core';
import { candidatesIn } from '../candidates/candidates.js';
import type { TaggedSentence } from '../candidates/tag-sentences.js';
import type { Slot } from '../slots/slot.js';
import type { Judge, Judgement } from './judge.js';

const SENTENCES_AT_ONCE = 200;

export function factOf({ candidate, slot, score, source }: Judgement): Fact {
  const { sentence } = candidate;
  const place = { document: sentence.document.id, relation: slot.name };
  const sides = { subject: argumentOf(candidate.subject, slot.subject), object: argumentOf(candidate.object) };
  return {
    id: factId({ ...place, ...sides }),
    ...place,
    confidence: Math.round(score * 1000) / 1000,
    source,
    ...sides,
    evidence: evidenceOf(sentence, sentence.document),
  };
}

/** The facts about every subject in the sentences, with no retrieval and no choice between sentences. */
export async function* judgeSentences(
  sentences: Iterable<TaggedSentence> | AsyncIterable<TaggedSentence>,
  slots: readonly Slot[],
  judge: Judge,
): AsyncGenerator<Fact> {
  for await (const batch of inBatches(sentences, SENTENCES_AT_ONCE)) {
    const judgements = await judge.judge(batch.flatMap((sentence) => candidatesIn(sentence, slots)));
    const alike = groupBy(judgements, ({ slot, candidate: { sentence, subject, object } }) =>
      JSON.stringify([sentence.document.id, sentence.start, slot.name, subject.value, object.value]),
    );
    for (const group of alike.values())
      yield factOf(group.reduce((best, next) => (next.score > best.score ? next : best)));
  }
}
