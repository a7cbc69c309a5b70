import { groupBy, nameKey, type SlotExample } from '@askfacts/core';
import { AnswerDetector } from './answer-detector.js';
import type { Candidate, Context } from './proposer.js';
import { remembering } from './remembering.js';

/** The check that every negative must pass. A candidate that passes is remembered, so that none passes twice. */
export function createGuard(
  positives: readonly SlotExample[],
  byEntity: ReadonlyMap<string, SlotExample[]>,
  { known, symmetric }: Context,
): (candidate: Candidate) => Promise<boolean> {
  const asked = groupBy(positives, ({ sentence }) => sentence);

  const detectorOf = remembering(async (entity: string, relation: string) => {
    const answers = await known.answers(entity, relation);
    const examples = (byEntity.get(nameKey(entity)) ?? []).filter((example) => example.relation === relation);
    const spellings = new Set(examples.flatMap((example) => example.answers));
    for (const { names } of answers) spellings.delete(names[0]!);
    return new AnswerDetector(entity, [...answers, ...[...spellings].map((spelling) => ({ names: [spelling] }))]);
  });

  return async ({ relation, entity, source: { sentence } }) => {
    const onSentence = asked.get(sentence)!;
    const askedAbout = onSentence
      .filter((other) => other.relation === relation)
      .flatMap((other) => [other.entity, ...(symmetric.includes(relation) ? other.answers : [])]);
    if (askedAbout.map(nameKey).includes(nameKey(entity))) return false;
    if ((await detectorOf(entity, relation)).detects(sentence)) return false;
    onSentence.push({ relation, entity, sentence, answers: [] });
    return true;
  };
}
