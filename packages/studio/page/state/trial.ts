import type { Relation } from '@askfacts/core';
import { signal } from '@preact/signals';
import { thresholds } from './relations.js';

/** The question being tried. While there is one, the text shows its answers in place of the schema's facts. */
export interface Trial {
  readonly question: string;
  /** What a question from the catalogue or from a relation's suggestions brings with it. */
  readonly name?: string;
  readonly settings?: Partial<Relation>;
}

export const trial = signal<Trial | undefined>(undefined);
export const trialThreshold = signal<number | undefined>(undefined);

export function tryQuestion(next: Trial | undefined): void {
  trial.value = next;
  trialThreshold.value = undefined;
}

export function hasPlaceholder(question: string): boolean {
  return question.includes('{');
}

/** A plain question's answer is shown where it beats "no answer"; a relation starts at the extractor's threshold. */
export function leastOfTrial({ question }: Trial): number {
  return trialThreshold.value ?? (hasPlaceholder(question) ? thresholds.value.usual : 0.5);
}

export function trialRelation({ question, settings }: Trial): Relation {
  return { single: false, symmetric: false, ...settings, questions: [question], threshold: undefined };
}
