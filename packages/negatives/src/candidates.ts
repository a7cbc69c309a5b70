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

function answerSpots({ answers, sentence }: SlotExample): Spot<true>[] {
  return answers.flatMap((answer) => spotsOf([answer], sentence));
}

function mentionAt(spots: readonly Spot<true>[], mentions: readonly Mention[]): Mention | undefined {
  return mentions.find((mention) => spots.some((spot) => overlaps(spot, mention)));
}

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

/** Whether two mentions are items of one list, or a name and its gloss, as in brackets or after "also known as". */
function areListed(sentence: string, a: Pick<Mention, 'start' | 'end'>, b: Pick<Mention, 'start' | 'end'>): boolean {
  const between = sentence.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  if (/^\W*\([^)]*$/.test(between)) return true;
  return !/\b(?!(?:and|or|the|with|also|known|as|called|born|formerly|née)\b)\p{Ll}/u.test(between);
}

const NAMED_TYPES: readonly EntityType[] = ['person', 'organization', 'place', 'other'];

/** Asks about the sentence's other names: those of the subject's own type, which are the harder, or the rest. */
const otherEntity =
  (type: 'same' | 'different'): Proposer =>
  async (examples, { known }) => {
    const names = await known.names(examples[0]!.entity);
    const ownWords = new Set(names.flatMap((name) => nameKey(name).split(' ')));
    const isOwnName = ({ text }: Mention): boolean =>
      nameKey(text)
        .split(' ')
        .every((word) => ownWords.has(word));
    return examples.flatMap((source) => {
      const { relation, sentence } = source;
      const mentions = mentionsOf(sentence);
      const subjects = spotsOf(names, sentence);
      const objects = answerSpots(source);
      const [subjectType, answerType] = [subjects, objects].map((spots) => mentionAt(spots, mentions)?.type);
      // Things that are named together tend to lie in the same place, whether or not that is known.
      const sharesPlace = (mention: Mention): boolean => answerType === 'place' && mention.type !== 'person';
      // What is said of one item in a list is said of the others.
      const isTied = (mention: Mention): boolean =>
        [...subjects, ...objects].some((spot) => overlaps(spot, mention) || areListed(sentence, spot, mention));
      return mentions
        .filter((mention) => mention.kind === 'name' && NAMED_TYPES.includes(mention.type))
        .filter((mention) =>
          type === 'same' ? mention.type === subjectType : ![subjectType, 'other'].includes(mention.type),
        )
        .filter((mention) => !isOwnName(mention) && !sharesPlace(mention) && !isTied(mention))
        .map(({ text }) => ({ relation, entity: text, source }));
    });
  };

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
  'other-entity': [otherEntity('same'), otherEntity('different')],
  reversed: [reversed],
  distractor: [distractor],
};
