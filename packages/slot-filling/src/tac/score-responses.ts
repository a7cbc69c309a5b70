import { AskfactsError, groupBy, type SlotAssessment, type SlotResponse } from '@askfacts/core';
import type { Slot } from '../slots/slot.js';
import { TAC_SLOTS } from '../slots/tac-slots.js';

export interface ScoreOptions {
  /** Leaves the document out when a response is looked up in the key. */
  readonly anyDocument?: boolean;
  readonly ignoreCase?: boolean;
  /** The pairs to score, each `query:slot`. Default: those in the responses, which flatters a run that omits its NILs. */
  readonly pairs?: readonly string[];
  readonly slots?: readonly Slot[];
}

export interface Verdict extends SlotResponse {
  /** Correct (a rightly given NIL too), Wrong, ineXact, Redundant with the knowledge base, redundant with another response, Missing. */
  readonly letter: 'C' | 'W' | 'X' | 'R' | 'r' | 'M';
}

export interface TacScore {
  readonly answers: number;
  readonly responses: number;
  readonly correct: number;
  /** Responses that the key does not have, which count as wrong. */
  readonly unassessed: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly trace: readonly Verdict[];
}

const LETTERS = { correct: 'C', wrong: 'W', inexact: 'X', redundant: 'R' } as const;

const pairOf = ({ query, slot }: { query: string; slot: string }): string => `${query}:${slot}`;

/** One pair's key: its entries by what a response is looked up by, and its classes of correct answers. */
function indexKey(
  assessments: readonly SlotAssessment[],
  lookUp: (entry: SlotAssessment) => string,
  anyDocument: boolean,
): { entries: Map<string, SlotAssessment>; classes: Set<number> } {
  const entries = new Map<string, SlotAssessment>();
  const classes = new Set<number>();
  assessments.forEach((assessment, at) => {
    const entry = { ...assessment, equivalenceClass: assessment.equivalenceClass || -1 - at };
    const earlier = entries.get(lookUp(entry));
    const isCorrect = entry.judgement === 'correct';
    const differs =
      earlier &&
      (earlier.judgement !== entry.judgement || (isCorrect && earlier.equivalenceClass !== entry.equivalenceClass));
    if (differs && !anyDocument) {
      throw new AskfactsError(
        'INVALID_INPUT',
        `The key judges "${entry.value}" in ${entry.document} for ${pairOf(entry)} in two ways.`,
      );
    }
    if (!earlier || isCorrect) entries.set(lookUp(entry), entry);
    if (isCorrect) classes.add(entry.equivalenceClass);
  });
  return { entries, classes };
}

/** Scores as the official SFScore 1.3 does, except that an empty denominator gives 0. */
export function scoreResponses(
  responses: readonly SlotResponse[],
  key: readonly SlotAssessment[],
  { anyDocument = false, ignoreCase = false, pairs, slots = TAC_SLOTS }: ScoreOptions = {},
): TacScore {
  const lookUp = ({ document, value }: { document: string; value: string }): string =>
    `${anyDocument ? '' : document}\t${ignoreCase ? value.trim().toLowerCase() : value.trim()}`;
  const [given, assessed] = [groupBy(responses, pairOf), groupBy(key, pairOf)];
  const trace: Verdict[] = [];
  let [answers, unassessed] = [0, 0];

  for (const pair of new Set(pairs ?? given.keys())) {
    const slot = slots.find(({ name }) => pair.endsWith(`:${name}`));
    if (!slot) throw new AskfactsError('INVALID_INPUT', `"${pair}" does not end in a known slot, such as per:spouse.`);
    const { entries, classes } = indexKey(assessed.get(pair) ?? [], lookUp, anyDocument);
    answers += slot.single ? Math.min(classes.size, 1) : classes.size;
    const found = new Set<number>();
    for (const response of given.get(pair)?.slice(0, slot.single ? 1 : undefined) ?? []) {
      const entry = response.filler && entries.get(lookUp(response.filler));
      let letter: Verdict['letter'] = LETTERS[entry?.judgement ?? 'wrong'];
      if (!response.filler) letter = classes.size > 0 ? 'M' : 'C';
      else if (!entry) unassessed++;
      else if (letter === 'C' && found.has(entry.equivalenceClass)) letter = 'r';
      else if (letter === 'C') found.add(entry.equivalenceClass);
      trace.push({ ...response, letter });
    }
  }

  const filled = trace.filter(({ filler }) => filler);
  const correct = filled.filter(({ letter }) => letter === 'C').length;
  return {
    answers,
    responses: filled.length,
    correct,
    unassessed,
    precision: correct / (filled.length || 1),
    recall: correct / (answers || 1),
    f1: (2 * correct) / (filled.length + answers || 1),
    trace,
  };
}
