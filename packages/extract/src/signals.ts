import { contains, logit, overlaps, type Answer } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { cueStems } from './cue-words.js';
import { LEAST_BACK_ANSWER, type Candidate } from './find-candidates.js';
import { listAround } from './lists.js';
import { gapBetween, tokensIn } from './passages.js';
import { typeFit } from './type-fit.js';

const strength = (answer?: Answer): number => Math.min(logit(answer?.confidence ?? LEAST_BACK_ANSWER), 3);

function isUnresolved({ kind, antecedent }: Mention): boolean {
  return (kind === 'pronoun' || kind === 'description') && !antecedent;
}

/** What speaks for or against a candidate. `rivals` are all the candidates of its template in its passage. */
export function signalsOf(candidate: Candidate, rivals: readonly Candidate[]) {
  const { probe, anchor, value, answer, siblings, backAnswers } = candidate;
  const { passage, plan } = probe;
  const fellows = probe.anchor.mentions.flatMap((mention) => listAround(mention, passage));
  const isAnchor = (span: Answer | Mention): boolean => fellows.some((mention) => overlaps(mention, span));
  const lagBehind = (others: Candidate[]): number =>
    Math.max(0, ...others.map((other) => strength(other.answer) - strength(answer)));
  const back = backAnswers?.find(isAnchor);
  const gap = gapBetween(anchor, value);
  const stems = cueStems(passage.text);
  const cuesFound = plan.cues.filter((cue) => stems.includes(cue)).length;
  const valueTokens = siblings.flatMap((sibling) => tokensIn(passage, sibling)).length;
  const opener = passage.tokens.findLast(({ end }) => end <= anchor.start);
  return {
    constant: 1,
    answer: strength(answer),
    runnerUp: +candidate.isRunnerUp,
    // With no way to ask back, the answer has to vouch for itself.
    back: strength(backAnswers ? back : answer),
    backElsewhere: +(!!backAnswers?.length && backAnswers[0] !== back),
    otherAnchorStronger: lagBehind(rivals.filter((other) => overlaps(other.value, value) && !isAnchor(other.anchor))),
    reverseStronger: plan.relation.symmetric
      ? 0
      : lagBehind(rivals.filter((other) => overlaps(other.anchor, value) && isAnchor(other.value))),
    anchorType: Math.log(Math.max(...probe.anchor.mentions.map((mention) => typeFit(mention, plan.anchorType)))),
    valueType: Math.log(typeFit(value, plan.answerType)),
    anchorUntyped: +!plan.anchorType,
    valueUntyped: +!plan.answerType,
    anchorTerm: +(anchor.kind === 'term'),
    anchorCommonNoun: +(anchor.kind === 'term' && ['DET', 'PRON', 'PART', 'NUM', 'PROPN'].includes(opener?.pos ?? '')),
    termForName: +(value.kind === 'term' && anchor.kind !== 'term'),
    anchorUnresolved: +isUnresolved(anchor),
    valuePronoun: +(value.kind === 'pronoun' || value.kind === 'description'),
    outsideAnswer: +!overlaps(value, answer),
    laterInAnswer: +!listAround(siblings[0]!, passage).includes(value),
    answerSurplus: Math.log1p(Math.max(0, tokensIn(passage, answer).length - valueTokens - siblings.length + 1)),
    distance: Math.log1p(tokensIn(passage, gap).length),
    nearerAnchor: +passage.mentions.some(
      (other) => contains(gap, other) && other.type === anchor.type && !isAnchor(other) && !siblings.includes(other),
    ),
    anyCue: +(cuesFound > 0),
    cueShare: cuesFound / Math.max(plan.cues.length, 1),
  };
}

export type Signals = ReturnType<typeof signalsOf>;
