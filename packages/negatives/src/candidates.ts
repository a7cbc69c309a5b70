import { type EntityType, nameKey, overlaps, type SlotExample } from '@askfacts/core';
import { analyze, type Mention, Passage, type Spot, Spotter } from '@askfacts/text';
import type { KnownAnswers } from './known-answers.js';

export const NEGATIVE_KINDS = ['cross-relation', 'other-entity', 'reversed', 'distractor'] as const;

/**
 * - `cross-relation`: the paper's. A question about an entity, with a sentence that states another of its relations.
 * - `other-entity`: the question that a sentence answers, asked about something else that it names.
 * - `reversed`: the question that a sentence answers, asked about the answer.
 * - `distractor`: a cross-relation negative whose sentence holds something of the answer's type.
 */
export type NegativeKind = (typeof NEGATIVE_KINDS)[number];

export interface Candidate {
  readonly relation: string;
  readonly entity: string;
  /** The example that lends its sentence. */
  readonly source: SlotExample;
}

export interface Context {
  readonly known: KnownAnswers;
  readonly symmetric: readonly string[];
  /** The relations that have an example. */
  readonly relations: ReadonlySet<string>;
}

/** Proposes negatives from one entity's examples. The sampler then checks them against what is known. */
export type Proposer = (examples: readonly SlotExample[], context: Context) => Candidate[] | Promise<Candidate[]>;

function mentionsOf(sentence: string): Mention[] {
  return [...analyze(sentence)].flatMap(({ mentions }) => mentions);
}

function spotsOf(names: readonly string[], sentence: string): Spot<true>[] {
  return new Spotter<true>().addNames(names, true).find(new Passage(sentence));
}

function pairings(examples: readonly SlotExample[], relations: Iterable<string>): Candidate[] {
  const sources = [...new Map(examples.map((example) => [example.sentence, example])).values()];
  return [...new Set(relations)].flatMap((relation) =>
    sources.map((source) => ({ relation, entity: source.entity, source })),
  );
}

/** Pairs each question with a sentence about the same entity that states another relation (Levy et al., section 4). */
export const crossRelation: Proposer = (examples) =>
  pairings(
    examples,
    examples.map(({ relation }) => relation),
  );

/** The same, for the entity's facts that no example states. */
export const unstatedRelation: Proposer = async (examples, { known, relations }) => {
  const stated = new Set(examples.map(({ relation }) => relation));
  const unstated = (await known.relations(examples[0]!.entity)).filter(
    (relation) => relations.has(relation) && !stated.has(relation),
  );
  return pairings(examples, unstated);
};

const isName = (answer: string): boolean => /^\p{Lu}/u.test(answer) && !/\b\d{4}\b/.test(answer);

export const reversed: Proposer = (examples, { symmetric }) =>
  examples
    .filter(({ relation }) => !symmetric.includes(relation))
    .flatMap((source) =>
      source.answers.filter(isName).map((entity) => ({ relation: source.relation, entity, source })),
    );

/** Whether nothing but the joints of a list, or of a name and its other names, stands between two mentions. */
function areListed(sentence: string, a: Pick<Mention, 'start' | 'end'>, b: Pick<Mention, 'start' | 'end'>): boolean {
  const between = sentence.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  return !/\b(?!(?:and|or|the|with|also|known|as|called|born|formerly|née)\b)\p{Ll}/u.test(between);
}

export const otherEntity: Proposer = async (examples, { known }) => {
  const names = await known.names(examples[0]!.entity);
  const ownWords = new Set(names.flatMap((name) => nameKey(name).split(' ')));
  return examples.flatMap((source) => {
    const { relation, sentence, answers } = source;
    const subjects = spotsOf(names, sentence);
    const objects = answers.flatMap((answer) => spotsOf([answer], sentence));
    const mentions = mentionsOf(sentence);
    const asksForPlace = mentions.some(
      (mention) => mention.type === 'place' && objects.some((spot) => overlaps(spot, mention)),
    );
    return (
      mentions
        .filter(
          ({ kind, type }) =>
            kind === 'name' && (type === 'person' || type === 'organization' || (type === 'place' && !asksForPlace)),
        )
        .filter(
          ({ text }) =>
            !nameKey(text)
              .split(' ')
              .every((word) => ownWords.has(word)),
        )
        // What is said of one item in a list is said of the others.
        .filter(
          (mention) =>
            ![...subjects, ...objects].some((spot) => overlaps(spot, mention) || areListed(sentence, spot, mention)),
        )
        .map(({ text }) => ({ relation, entity: text, source }))
    );
  });
};

export const distractor: Proposer = async (examples, { known }) => {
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
  for (const { relation, sentence, answers } of examples) {
    const spots = answers.flatMap((answer) => spotsOf([answer], sentence));
    const answer = others.get(sentence)!.find((mention) => spots.some((spot) => overlaps(spot, mention)));
    if (answer) answerTypes.set(relation, answer.type);
  }
  return pairings(examples, answerTypes.keys()).filter(({ relation, source }) =>
    others.get(source.sentence)!.some(({ type }) => type === answerTypes.get(relation)),
  );
};

/** Each kind's proposers, best first: one is used up before the next begins. */
export const PROPOSERS: Readonly<Record<NegativeKind, readonly Proposer[]>> = {
  'cross-relation': [crossRelation, unstatedRelation],
  'other-entity': [otherEntity],
  reversed: [reversed],
  distractor: [distractor],
};
