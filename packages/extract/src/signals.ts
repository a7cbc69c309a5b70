import { logit, overlaps, type Answer, type Span } from '@askfacts/core';
import { isPossessivePronoun, typeOfNoun, type Mention } from '@askfacts/text';
import { cueStems } from './cue-words.js';
import { LEAST_BACK_ANSWER, type Candidate } from './find-candidates.js';
import { listAround } from './lists.js';
import { slice, tokensIn, type Passage } from './passages.js';
import { typeFit } from './type-fit.js';

interface ReaderSignals {
  /** The reader's log-odds for the answer, and their excess over a sure answer's. */
  readonly answer: number;
  readonly sureAnswer: number;
  /** Its log-odds for the anchor when asked the other way round, and whether it preferred something else. */
  readonly back: number;
  readonly backElsewhere: number;
  /** By how much it preferred the same pair in the other direction. */
  readonly reverseStronger: number;
  /** Log of how many anchors got this same value: an answer to everything is an answer to nothing. */
  readonly claimants: number;
}

interface TypeSignals {
  /** Log-probabilities of the types that the relation gives. */
  readonly anchorType: number;
  readonly valueType: number;
  /** The probability that the value is not what the question's words call for. */
  readonly unexpectedType: number;
}

interface CueSignals {
  /** The share of the question's content words in the passage, and whether one stands near the pair. */
  readonly cueShare: number;
  readonly cueNear: number;
}

interface MentionSignals {
  readonly anchorOpens: number;
  /** As in "her brother was born in Oslo", where the statement is about someone else. */
  readonly anchorOwnsPerson: number;
  readonly anchorTerm: number;
  readonly anchorCommonNoun: number;
  readonly termAmongNames: number;
  readonly termForName: number;
  readonly valuePronoun: number;
  /** The value is a list-mate of the answer, not part of it. */
  readonly outsideAnswer: number;
  /** Log of the answer's words that belong to no value. */
  readonly answerSurplus: number;
}

/** What speaks for or against a candidate. */
export interface Signals extends ReaderSignals, TypeSignals, CueSignals, MentionSignals {
  readonly constant: number;
}

const SURE = 0.8;
/** In characters. */
const CUE_REACH = 20;

const strength = (answer?: Answer): number => Math.min(logit(answer?.confidence ?? LEAST_BACK_ANSWER), 3);

function readerSignals({ probe, value, answer, backAnswers }: Candidate, rivals: readonly Candidate[]): ReaderSignals {
  const fellows = probe.mentions.flatMap((mention) => listAround(mention, probe.passage));
  const isAnchor = (span: Span): boolean => fellows.some((mention) => overlaps(mention, span));
  const back = backAnswers?.find(isAnchor);
  const reversed = probe.plan.relation.symmetric
    ? []
    : rivals.filter((other) => overlaps(other.anchor, value) && isAnchor(other.value));
  const claimants = rivals.filter((other) => overlaps(other.value, value) && !isAnchor(other.anchor));
  return {
    answer: strength(answer),
    sureAnswer: Math.max(0, strength(answer) - SURE),
    // With no way to ask back, the answer has to vouch for itself.
    back: strength(backAnswers ? back : answer),
    backElsewhere: Number(!!backAnswers?.length && backAnswers[0] !== back),
    reverseStronger: Math.max(0, ...reversed.map((other) => strength(other.answer) - strength(answer))),
    claimants: Math.log1p(new Set(claimants.map((other) => other.probe)).size),
  };
}

function typeSignals({ probe: { plan, mentions }, value }: Candidate): TypeSignals {
  const expected = plan.impliedTypes.reduce((sum, type) => sum + typeFit(value, type), 0);
  return {
    anchorType: Math.log(Math.max(...mentions.map((mention) => typeFit(mention, plan.anchorType)))),
    valueType: Math.log(typeFit(value, plan.answerType)),
    unexpectedType: plan.impliedTypes.length === 0 ? 0 : Math.max(0, 1 - expected),
  };
}

function cueSignals({ probe: { plan, passage }, anchor, value }: Candidate): CueSignals {
  const cuesIn = (text: string): number => {
    const stems = cueStems(text);
    return plan.cues.filter((cue) => stems.includes(cue)).length;
  };
  const from = Math.max(passage.start, Math.min(anchor.start, value.start) - CUE_REACH);
  return {
    cueShare: cuesIn(passage.text) / Math.max(plan.cues.length, 1),
    cueNear: Number(cuesIn(slice(passage, from, Math.max(anchor.end, value.end) + CUE_REACH).text) > 0),
  };
}

function ownsPerson(anchor: Mention, passage: Passage): boolean {
  const after = passage.tokens.filter(({ start }) => start >= anchor.end);
  const owned = isPossessivePronoun(anchor, passage)
    ? after
    : /^['’]s?$/.test(after[0]?.text ?? '')
      ? after.slice(1)
      : [];
  return typeOfNoun(owned.find(({ pos }) => pos !== 'ADJ')?.text ?? '') === 'person';
}

function mentionSignals({ probe: { passage, mentions }, anchor, value, answer, siblings }: Candidate): MentionSignals {
  const isTerm = anchor.kind === 'term' && !anchor.listed;
  const opener = passage.tokens.findLast(({ end }) => end <= anchor.start);
  const valueTokens = siblings.flatMap((sibling) => tokensIn(passage, sibling)).length + siblings.length - 1;
  return {
    anchorOpens: Number(passage.mentions.find(({ kind }) => kind !== 'value') === mentions[0]),
    anchorOwnsPerson: Number(value.type !== 'person' && ownsPerson(anchor, passage)),
    anchorTerm: Number(isTerm),
    anchorCommonNoun: Number(isTerm && ['DET', 'PRON', 'PART', 'NUM', 'PROPN'].includes(opener?.pos ?? '')),
    termAmongNames: Number(isTerm && passage.mentions.filter(({ kind }) => kind === 'name').length > 1),
    termForName: Number(value.kind === 'term' && anchor.kind !== 'term'),
    valuePronoun: Number(value.kind === 'pronoun' || value.kind === 'description'),
    outsideAnswer: Number(!overlaps(value, answer)),
    answerSurplus: Math.log1p(Math.max(0, tokensIn(passage, answer).length - valueTokens)),
  };
}

/** `rivals` are all the candidates of the same template in the same passage. */
export function signalsOf(candidate: Candidate, rivals: readonly Candidate[]): Signals {
  return {
    constant: 1,
    ...readerSignals(candidate, rivals),
    ...typeSignals(candidate),
    ...cueSignals(candidate),
    ...mentionSignals(candidate),
  };
}
