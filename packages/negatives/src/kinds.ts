import { type EntityType, overlaps, type SlotExample } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { answerSpots, mentionAt, mentionsOf, spotsOf } from './mentions.js';
import { otherEntity } from './other-entity.js';
import type { Candidate, Proposer } from './proposer.js';

export const NEGATIVE_KINDS = ['cross-relation', 'other-entity', 'reversed', 'distractor'] as const;

/**
 * - `cross-relation`: the paper's. A question about an entity, with a sentence that states another of its relations.
 * - `other-entity`: the question that a sentence answers, asked about something else that it names.
 * - `reversed`: the question that a sentence answers, asked about the answer.
 * - `distractor`: a cross-relation negative whose sentence holds something of the answer's type.
 */
export type NegativeKind = (typeof NEGATIVE_KINDS)[number];

function pairings(examples: readonly SlotExample[], relations: Iterable<string>): Candidate[] {
  const sources = [...new Map(examples.map((example) => [example.sentence, example])).values()];
  return [...new Set(relations)].flatMap((relation) =>
    sources.map((source) => ({ relation, entity: source.entity, source })),
  );
}

/** Pairs each question with a sentence about the same entity that states another relation (Levy et al., section 4). */
const crossRelation: Proposer = (examples) =>
  pairings(
    examples,
    examples.map(({ relation }) => relation),
  );

/** The same, for the entity's facts that no example states. */
const unstatedRelation: Proposer = async (examples, { known, relations }) => {
  const stated = new Set(examples.map(({ relation }) => relation));
  const unstated = (await known.relations(examples[0]!.entity)).filter(
    (relation) => relations.has(relation) && !stated.has(relation),
  );
  return pairings(examples, unstated);
};

const isName = (answer: string): boolean => /^\p{Lu}/u.test(answer) && !/\b\d{4}\b/.test(answer);

const reversed: Proposer = (examples, { symmetric }) =>
  examples
    .filter(({ relation }) => !symmetric.includes(relation))
    .flatMap((source) =>
      source.answers.filter(isName).map((entity) => ({ relation: source.relation, entity, source })),
    );

const distractor: Proposer = async (examples, { known }) => {
  const sentences = new Set(examples.map(({ sentence }) => sentence));
  if (sentences.size < 2) return [];
  const names = await known.names(examples[0]!.entity);
  const others = new Map(
    [...sentences].map((sentence) => {
      const subjects = spotsOf(names, sentence);
      const isOther = (mention: Mention): boolean =>
        (mention.kind === 'name' || mention.kind === 'value') && !subjects.some((spot) => overlaps(spot, mention));
      return [sentence, mentionsOf(sentence).filter(isOther)];
    }),
  );
  const answerTypes = new Map<string, EntityType>();
  for (const example of examples) {
    const answer = mentionAt(answerSpots(example), others.get(example.sentence)!);
    if (answer) answerTypes.set(example.relation, answer.type);
  }
  return pairings(examples, answerTypes.keys()).filter(({ relation, source }) =>
    others.get(source.sentence)!.some(({ type }) => type === answerTypes.get(relation)),
  );
};

/** Each kind's proposers, best first: one is used up before the next begins. */
export const PROPOSERS: Readonly<Record<NegativeKind, readonly Proposer[]>> = {
  'cross-relation': [crossRelation, unstatedRelation],
  'other-entity': [otherEntity('same type'), otherEntity('other type'), otherEntity('near the answer')],
  reversed: [reversed],
  distractor: [distractor],
};
