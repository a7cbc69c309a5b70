import { AskfactsError, type Corpus, type Fact, groupBy, nameKey, type SlotQuery } from '@askfacts/core';
import { type Candidate, candidatesIn } from './candidates/candidates.js';
import { isUnresolved } from './candidates/tag-sentences.js';
import type { Judge, Judgement } from './judges/judge.js';
import { factOf } from './judges/judged-facts.js';
import { expandName, lastName } from './retrieval/aliases.js';
import { type MatchOptions, queryFinder, type QuerySentence } from './retrieval/mentions-of-query.js';
import { createPmi, withPmi } from './retrieval/pmi.js';
import { retrieve } from './retrieval/retrieve.js';
import { selectFillers, type SelectOptions } from './select-fillers.js';
import { isAlternateNames, type Slot, slotsFor } from './slots/slot.js';
import { TAC_SLOTS } from './slots/tac-slots.js';

const CANDIDATES_AT_ONCE = 300;

export interface FillProgress {
  /** Documents retrieved, and those of them that are judged. */
  readonly retrieved: number;
  readonly judged: number;
  readonly candidates: number;
}

export interface FillOptions extends MatchOptions, SelectOptions {
  readonly corpus: Corpus;
  readonly judge: Judge;
  /** Default: the 42 of TAC KBP 2012. */
  readonly slots?: readonly Slot[];
  /** Other names of the entity, besides those that `links` gives. */
  readonly aliases?: readonly string[];
  /** Default 500. */
  readonly maxDocuments?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: FillProgress) => void;
}

/** An alias that a retrieved document uses is an alternate name (section 2.2), unless it is just the last name. */
function aliasesUsed({ sentence, subjects }: QuerySentence, aliasKeys: ReadonlySet<string>, slot: Slot): Judgement[] {
  return subjects
    .filter(({ text }) => aliasKeys.has(nameKey(text)))
    .map((subject) => ({
      candidate: {
        sentence,
        tokens: sentence.tokens,
        subject,
        object: { ...subject, value: subject.text, antecedent: undefined },
        slots: [slot],
      },
      slot,
      score: 1,
      source: { method: 'pattern' },
    }));
}

/** What a corpus says about one entity: the pipeline of Roth et al., figure 1. Facts come by slot, the best first. */
export async function fillSlots(query: Omit<SlotQuery, 'id'>, options: FillOptions): Promise<Fact[]> {
  const { corpus, judge, links, maxDocuments, signal, onProgress } = options;
  const { name } = query;
  if (!/[\p{L}\p{N}]/u.test(name))
    throw new AskfactsError('INVALID_INPUT', `"${name}" is not a name: it has no letter or digit.`);
  const slots = slotsFor(query, options.slots ?? TAC_SLOTS);
  const expansions = [...(options.aliases ?? []), ...(links ? await expandName(name, links) : [])];
  const aliases = expansions.filter((alias) => nameKey(alias) !== nameKey(name));
  const documents = await retrieve(corpus, name, aliases, maxDocuments);

  const sentencesOf = queryFinder(query, aliases, options);
  const nameSlot = slots.find(isAlternateNames);
  const aliasKeys = new Set(
    aliases.filter((alias) => query.type !== 'person' || alias !== lastName(name)).map(nameKey),
  );
  const pmi = createPmi(corpus);
  const judged: Judgement[][] = [];
  let pending: Candidate[] = [];
  let candidates = 0;
  for (const [at, document] of documents.entries()) {
    signal?.throwIfAborted();
    for (const found of sentencesOf(document)) {
      if (nameSlot) judged.push(aliasesUsed(found, aliasKeys, nameSlot));
      for (const candidate of candidatesIn(found.sentence, slots, found.subjects)) {
        const { object } = candidate;
        if (isUnresolved(object) || found.subjects.some(({ from }) => from === object.from)) continue;
        pending.push(judge.usesPmi ? await withPmi(candidate, pmi) : candidate);
      }
    }
    if (pending.length < CANDIDATES_AT_ONCE && at + 1 < documents.length) continue;
    judged.push(await judge.judge(pending, signal));
    candidates += pending.length;
    pending = [];
    onProgress?.({ retrieved: documents.length, judged: at + 1, candidates });
  }

  const ranks = new Map(documents.map((document, rank) => [document, rank]));
  const fillers = judged
    .flat()
    .map((judgement) => ({ ...judgement, value: judgement.candidate.object.value }))
    .sort(
      ({ candidate: a }, { candidate: b }) =>
        ranks.get(a.sentence.document)! - ranks.get(b.sentence.document)! || a.object.start - b.object.start,
    );
  const bySlot = groupBy(fillers, ({ slot }) => slot);
  const chosen = await Promise.all(
    slots.map((slot) => selectFillers(slot, bySlot.get(slot) ?? [], [name, ...aliases], options)),
  );
  return chosen.flat().map(factOf);
}
