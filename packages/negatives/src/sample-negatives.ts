import {
  AskfactsError,
  groupBy,
  type KnownFacts,
  nameKey,
  seededRandom,
  shuffled,
  type SlotExample,
  toKnowledgeBase,
  type Triple,
} from '@askfacts/core';
import { createGuard } from './create-guard.js';
import { NEGATIVE_KINDS, type NegativeKind, PROPOSERS } from './kinds.js';
import { knownAnswers } from './known-answers.js';
import type { Candidate, Context, Proposer } from './proposer.js';

export interface NegativesOptions {
  /** Facts and aliases beyond the examples themselves. No negative has an answer that is known here. */
  readonly facts?: KnownFacts;
  /** The relations that hold both ways. */
  readonly symmetric?: readonly string[];
  /** Drawn in equal numbers, while they last. Default: the paper's `cross-relation`. */
  readonly kinds?: readonly NegativeKind[];
  /** Negatives for each example that has an answer. Default 1. */
  readonly ratio?: number;
  readonly seed?: number;
}

export interface NegativeExample extends SlotExample {
  readonly kind: NegativeKind;
}

function* triplesOf(examples: readonly SlotExample[]): Generator<Triple> {
  for (const { entity, relation, answers } of examples)
    for (const object of answers) yield { subject: entity, relation, object };
}

/**
 * Goes round the entities, and takes from each in proportion to its examples, twice as many each round. An entity's
 * candidates are proposed anew each time, since there can be far too many to hold.
 */
async function* draw(
  propose: Proposer,
  groups: readonly SlotExample[][],
  context: Context,
  accept: (candidate: Candidate) => Promise<boolean>,
  { share, seed }: { share: number; seed: number },
): AsyncGenerator<Candidate> {
  let waiting = shuffled(groups, seededRandom(seed)).map((examples, place) => ({
    examples,
    seed: seed + place,
    tried: 0,
  }));
  for (let perExample = share; waiting.length > 0; perExample *= 2) {
    const unfinished: typeof waiting = [];
    for (const group of waiting) {
      const candidates = shuffled(await propose(group.examples, context), seededRandom(group.seed));
      for (let wanted = perExample * group.examples.length; wanted > 0 && group.tried < candidates.length;) {
        const candidate = candidates[group.tried++]!;
        if (!(await accept(candidate))) continue;
        wanted--;
        yield candidate;
      }
      if (group.tried < candidates.length) unfinished.push(group);
    }
    waiting = unfinished;
  }
}

export type NegativeSampler = (examples: Iterable<SlotExample>) => Promise<NegativeExample[]>;

/** `sampleNegatives` for examples that come in batches. Where one batch falls short of the ratio, the next makes up for it. */
export async function createNegativeSampler(
  options: NegativesOptions & { facts: KnownFacts },
): Promise<NegativeSampler> {
  const { facts, symmetric = [], kinds = ['cross-relation'], ratio = 1, seed = 0 } = options;
  if (!(ratio >= 0)) throw new AskfactsError('INVALID_OPTION', `the ratio must be 0 or more, not ${ratio}.`);
  const unknown = kinds.find((kind) => !NEGATIVE_KINDS.includes(kind));
  if (unknown !== undefined) {
    throw new AskfactsError(
      'INVALID_OPTION',
      `"${unknown}" is not a kind of negative. Use ${NEGATIVE_KINDS.join(', ')}.`,
    );
  }
  const relations = new Set<string>();
  const context = { known: await knownAnswers(await toKnowledgeBase(facts), symmetric), symmetric, relations };
  let owed = 0;

  return async (examples) => {
    const positives = [...examples].filter(({ answers }) => answers.length > 0);
    for (const { relation } of positives) relations.add(relation);
    if (positives.length > 0) owed += ratio * positives.length;
    const byEntity = groupBy(positives, ({ entity }) => nameKey(entity));
    const guard = createGuard(positives, byEntity, context);

    async function* negativesOf(kind: NegativeKind): AsyncGenerator<NegativeExample> {
      for (const propose of PROPOSERS[kind]) {
        const candidates = draw(propose, [...byEntity.values()], context, guard, { share: ratio / kinds.length, seed });
        for await (const { relation, entity, source } of candidates) {
          yield { relation, entity, sentence: source.sentence, answers: [], kind };
        }
      }
    }

    const negatives: NegativeExample[] = [];
    const turns = [...new Set(kinds)].map(negativesOf);
    while (owed >= 0.5 && turns.length > 0) {
      const turn = turns.shift()!;
      const { done, value } = await turn.next();
      if (done) continue;
      negatives.push(value);
      owed--;
      turns.push(turn);
    }
    return negatives;
  };
}

/** Makes unanswerable examples out of answerable ones. It gives fewer than the ratio asks for only when no more exist. */
export async function sampleNegatives(
  examples: Iterable<SlotExample>,
  options: NegativesOptions = {},
): Promise<NegativeExample[]> {
  const all = [...examples];
  const sample = await createNegativeSampler({ ...options, facts: options.facts ?? triplesOf(all) });
  return sample(all);
}
