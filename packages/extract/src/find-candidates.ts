import { overlaps, type Answer, type Reader, type Span } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { answerValues } from './answer-values.js';
import { entityKey } from './entity-key.js';
import { isAsserted } from './is-asserted.js';
import { fitsQuestion, type Probe } from './probes.js';

/** Below the reader's own line of 0.5, since the other signals can still carry such an answer. */
export const LEAST_ANSWER = 0.35;
export const LEAST_BACK_ANSWER = 0.2;

/** A possible fact, before it is weighed. */
export interface Candidate {
  readonly probe: Probe;
  /** The anchor's mention nearest the value. */
  readonly anchor: Mention;
  readonly value: Mention;
  /** The reader's answer that gave the value, in the document's offsets. */
  readonly answer: Answer;
  /** Whether the reader had a better answer to the same question. */
  readonly isRunnerUp: boolean;
  /** All the values that the answer gave. */
  readonly siblings: readonly Mention[];
  /** The answers to the question asked the other way round, where the template allows one. */
  readonly backAnswers?: readonly Answer[];
}

/** In "Ada was born in Oslo and built her lamp", "her" is closer to "Oslo" but opens a later statement. */
function nearest(mentions: readonly Mention[], target: Span): Mention {
  return mentions.findLast(({ end }) => end <= target.start) ?? mentions[0]!;
}

function located({ context }: Probe, answers: readonly Answer[]): Answer[] {
  return answers.map((answer) => ({ ...answer, ...context.locate(answer) }));
}

function candidatesOf(probe: Probe, answers: readonly Answer[]): Candidate[] {
  const { passage, plan, mentions } = probe;
  const seen = new Set([entityKey(mentions[0]!)]);
  return located(probe, answers).flatMap((answer, rank) => {
    const siblings = answerValues(answer, passage, plan.answerType).filter(
      (value) => !seen.has(entityKey(value)) && !mentions.some((mention) => overlaps(mention, value)),
    );
    for (const value of siblings) seen.add(entityKey(value));
    return siblings
      .map((value) => ({ probe, anchor: nearest(mentions, value), value, answer, isRunnerUp: rank > 0, siblings }))
      .filter(({ anchor, value }) =>
        [value, siblings[0]!].every((member) => isAsserted(anchor, member, passage, plan.template)),
      );
  });
}

/** Asks every probe, then asks back about each value found. */
export async function findCandidates(
  probes: readonly Probe[],
  reader: Reader,
  signal?: AbortSignal,
): Promise<Candidate[]> {
  const queries = probes.map(({ plan, context, mentions }) => ({
    question: plan.question(context.nameOf(mentions[0]!)),
    context: context.text,
  }));
  const answers = await reader.read(queries, { minConfidence: LEAST_ANSWER, signal });
  const candidates = probes.flatMap((probe, at) => candidatesOf(probe, answers[at]!));

  const checkable = candidates.filter(({ probe, value }) => probe.plan.backQuestion && fitsQuestion(value));
  const backQueries = checkable.map(({ probe: { plan, context }, anchor, value }) => ({
    question: plan.backQuestion!(context.nameOf(value), plan.anchorType ?? anchor.type),
    context: context.text,
  }));
  const backAnswers = await reader.read(backQueries, { minConfidence: LEAST_BACK_ANSWER, signal });
  const checked = new Map(checkable.map((candidate, at) => [candidate, located(candidate.probe, backAnswers[at]!)]));
  return candidates.map((candidate) => ({ ...candidate, backAnswers: checked.get(candidate) }));
}
