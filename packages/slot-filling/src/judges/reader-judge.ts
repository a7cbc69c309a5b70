import {
  type Entity,
  type Extractor,
  groupBy,
  overlaps,
  type RelationSettings,
  type SchemaInput,
} from '@askfacts/core';
import type { Candidate } from '../candidates/candidates.js';
import { typeOfLabel } from '../candidates/labels.js';
import type { Slot } from '../slots/slot.js';
import type { Judge, Judgement } from './judge.js';

/** Makes an extractor that asks only about `entities`. It is called often, so its extractors should share one reader. */
export type OpenExtractor = (schema: SchemaInput, entities: readonly Entity[]) => Promise<Extractor>;

interface Claim {
  readonly candidate: Candidate;
  readonly slot: Slot;
}

function relationOf({ questions, subject, fillers, threshold }: Slot): RelationSettings {
  const [object, ...others] = new Set(fillers?.map(typeOfLabel));
  return { questions, subject, object: others.length === 0 ? object : undefined, threshold };
}

/** The sentence is read on its own, so one that does not name its subject gets the name in place of the first mention. */
function standalone(claims: readonly Claim[]): { text: string; offsetOf(offset: number): number } {
  const { sentence, subject } = (claims.find(({ candidate }) => candidate.subject.kind === 'name') ?? claims[0]!)
    .candidate;
  const name = subject.kind === 'name' ? subject.text : subject.value + (subject.possessive ? "'s" : '');
  return {
    text:
      sentence.text.slice(0, subject.start - sentence.start) + name + sentence.text.slice(subject.end - sentence.start),
    offsetOf: (offset) => offset - sentence.start + (offset > subject.start ? name.length - subject.text.length : 0),
  };
}

async function judgeClaims(claims: readonly Claim[], open: OpenExtractor, signal?: AbortSignal): Promise<Judgement[]> {
  const { candidate, slot } = claims[0]!;
  const names = claims.map((claim) => claim.candidate.subject).filter(({ kind }) => kind === 'name');
  const entity = {
    name: candidate.subject.value,
    aliases: [...new Set(names.map(({ text }) => text))],
    type: slot.subject,
  };
  const bySentence = [...groupBy(claims, (claim) => claim.candidate.sentence).values()];
  const texts = bySentence.map(standalone);
  const extractor = await open({ relations: { [slot.name]: relationOf(slot) } }, [entity]);
  const judgements: Judgement[] = [];
  try {
    const documents = texts.map(({ text }, at) => ({ id: String(at), text }));
    for await (const { document, object, confidence, source } of extractor.stream(documents, { signal })) {
      const { offsetOf } = texts[Number(document)]!;
      for (const claim of bySentence[Number(document)]!) {
        const { start, end } = claim.candidate.object;
        if (overlaps(object, { start: offsetOf(start), end: offsetOf(end) }))
          judgements.push({ ...claim, score: confidence, source });
      }
    }
  } finally {
    await extractor.close();
  }
  return judgements;
}

/** The reader tends to give any relative for every question about kin. */
function withoutWeakerRivals(judgements: readonly Judgement[]): Judgement[] {
  return [...groupBy(judgements, ({ candidate }) => candidate).values()].flatMap((all) =>
    all.filter(
      ({ slot, score }) =>
        !slot.rivalry || !all.some((other) => other.slot.rivalry === slot.rivalry && other.score > score),
    ),
  );
}

/**
 * Asks a slot's questions of each sentence that has a candidate for it, and accepts the candidates among the answers.
 * Slots with the same questions, such as the city, state and country of birth, are asked once.
 */
export function readerJudge(open: OpenExtractor): Judge {
  return {
    async judge(candidates, signal) {
      const claims = candidates.flatMap((candidate) => candidate.slots.map((slot) => ({ candidate, slot })));
      const groups = groupBy(claims, ({ candidate, slot }) =>
        JSON.stringify([candidate.subject.value, relationOf(slot)]),
      );
      return withoutWeakerRivals(
        (await Promise.all([...groups.values()].map((group) => judgeClaims(group, open, signal)))).flat(),
      );
    },
  };
}
