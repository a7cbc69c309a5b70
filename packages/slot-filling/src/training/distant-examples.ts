import {
  type Corpus,
  type Instance,
  type KnowledgeBase,
  nameKey,
  type PairExample,
  seededRandom,
} from '@askfacts/core';
import { normalizeDate } from '@askfacts/text';
import { type Candidate, candidatesIn } from '../candidates/candidates.js';
import { isUnresolved, type Tag, type TaggedSentence } from '../candidates/tag-sentences.js';
import { matchingSlots } from '../judges/pattern-judge.js';
import { createPmi, withPmi } from '../retrieval/pmi.js';
import type { Slot } from '../slots/slot.js';
import { factPairs } from './fact-pairs.js';

export const MAX_PAIRS = 10_000;
const MAX_SENTENCES_PER_PAIR = 50;

export interface DistantOptions {
  readonly slots: readonly Slot[];
  /** Pairs come from the slots' paths through this, as well as from their patterns. */
  readonly facts?: KnowledgeBase;
  /** For each slot and each of the two sources. Default 10,000. */
  readonly maxPairs?: number;
  /**
   * How many pairs in no known relation to take as negatives, for each pair of a slot. Default 4.
   * With 0, as in Roth et al., the only negatives are other relations' positives.
   */
  readonly unrelated?: number;
  /** If given, instances get their PMI over this corpus. */
  readonly corpus?: Corpus;
  readonly signal?: AbortSignal;
}

type Sentences = Iterable<TaggedSentence> | AsyncIterable<TaggedSentence>;

/** A pronoun that stands for nobody known is itself only within its sentence. */
function keyOf(tag: Tag, { document, start }: TaggedSentence): string {
  return isUnresolved(tag) ? `${document.id}\t${start}\t${tag.value}` : nameKey(tag.value);
}

/** A text may give a date less precisely than a knowledge base. */
function keysOfName(name: string): string[] {
  const date = /\d{4}/.test(name) && (/^\d{4}(?:-\d\d){0,2}$/.test(name) ? name : normalizeDate(name));
  return (date ? [name, date, date.slice(0, 7), date.slice(0, 4)] : [name]).map(nameKey);
}

async function* keyedCandidates(
  sentences: Sentences,
  { slots, signal }: DistantOptions,
): AsyncGenerator<[Candidate, string, string][]> {
  for await (const sentence of sentences) {
    signal?.throwIfAborted();
    const candidates = candidatesIn(sentence, slots);
    if (candidates.length === 0) continue;
    const keys = new Map(sentence.tags.map((tag) => [tag, keyOf(tag, sentence)]));
    yield candidates
      .map((candidate): [Candidate, string, string] => [
        candidate,
        keys.get(candidate.subject)!,
        keys.get(candidate.object)!,
      ])
      .filter(([, subject, object]) => subject !== object);
  }
}

/** The slots of each known pair, and for each slot the share of its candidates that makes enough unrelated pairs. */
async function findSeeds(
  sentences: Sentences,
  options: DistantOptions,
): Promise<{ seeds: Map<string, Set<Slot>>; shares: Map<Slot, number> }> {
  const { slots, facts, maxPairs = MAX_PAIRS, unrelated = 4 } = options;
  const seeds = new Map<string, Set<Slot>>();
  const add = (slot: Slot, subject: string, object: string): void => {
    for (const key of slot.symmetric ? [`${subject}\n${object}`, `${object}\n${subject}`] : [`${subject}\n${object}`]) {
      seeds.set(key, (seeds.get(key) ?? new Set<Slot>()).add(slot));
    }
  };
  for (const slot of slots) {
    for (const { subject, object } of facts ? await factPairs(facts, slot, maxPairs) : []) {
      for (const name of subject) for (const key of object.flatMap(keysOfName)) add(slot, nameKey(name), key);
    }
  }

  const tallies = new Map(slots.map((slot) => [slot, { candidates: 0, matched: 0, seeded: 0 }]));
  for await (const candidates of keyedCandidates(sentences, options)) {
    for (const [candidate, subject, object] of candidates) {
      const known = seeds.get(`${subject}\n${object}`);
      const matching = matchingSlots(candidate);
      for (const slot of candidate.slots) {
        const tally = tallies.get(slot)!;
        tally.candidates++;
        if (known?.has(slot)) tally.seeded++;
        else if (matching.includes(slot) && tally.matched < maxPairs) {
          tally.matched++;
          add(slot, subject, object);
        }
      }
    }
  }
  const shares = [...tallies].map(([slot, { candidates, matched, seeded }]): [Slot, number] => [
    slot,
    (unrelated * Math.min(matched + seeded, maxPairs)) / candidates,
  ]);
  return { seeds, shares: new Map(shares) };
}

/**
 * Distant supervision (Roth et al., section 3): every sentence with a known pair is an example of the pair's slots,
 * and a negative for the other slots that its types fit. It reads the sentences twice and holds only the examples.
 */
export async function distantExamples(readSentences: () => Sentences, options: DistantOptions): Promise<PairExample[]> {
  const { seeds, shares } = await findSeeds(readSentences(), options);
  const pmi = options.corpus && createPmi(options.corpus);
  const instanceOf = async (candidate: Candidate): Promise<Instance> => {
    const { tokens, subject, object } = candidate;
    const ranges = { subject: { from: subject.from, to: subject.to }, object: { from: object.from, to: object.to } };
    return { tokens, ...ranges, ...(pmi && { pmi: (await withPmi(candidate, pmi)).pmi }) };
  };
  const random = seededRandom(1);
  const examples = new Map<string, { instances: Instance[]; labels: Record<string, boolean> }>();

  for await (const candidates of keyedCandidates(readSentences(), options)) {
    for (const [candidate, subject, object] of candidates) {
      const key = `${subject}\n${object}`;
      const known = seeds.get(key);
      // One draw for all slots, so that they share their unrelated pairs where they can.
      const draw = random();
      const slots = known ? candidate.slots : candidate.slots.filter((slot) => draw < shares.get(slot)!);
      // A match that came after its slot was full is no negative.
      const matching = slots.length > 0 ? matchingSlots(candidate) : [];
      const labelled = slots.filter((slot) => known?.has(slot) || !matching.includes(slot));
      if (labelled.length === 0) continue;
      if (!examples.has(key)) examples.set(key, { instances: [], labels: {} });
      const { instances, labels } = examples.get(key)!;
      for (const slot of labelled) labels[slot.name] = known?.has(slot) ?? false;
      if (instances.length < MAX_SENTENCES_PER_PAIR) instances.push(await instanceOf(candidate));
    }
  }
  return [...examples.values()];
}
