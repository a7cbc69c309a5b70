import type { Span } from '@askfacts/core';
import { analyze, type Mention, Passage, splitSentences, type Spot, type Spotter } from '@askfacts/text';
import { outermost } from './choose-answers.js';

export interface SpottedSentence {
  readonly passage: Passage;
  /** Where the sentence mentions each subject, tagged with its id. */
  readonly subjects: readonly Spot<string>[];
}

/** The pronouns, descriptions and short names whose full name is a subject's. */
function references(mentions: readonly Mention[], offset: number, subjects: Spotter<string>): Spot<string>[] {
  return mentions.flatMap(({ antecedent, value, start, end }) =>
    (antecedent ? subjects.find(new Passage(value)) : [])
      .filter((spot) => spot.start === 0 && spot.end === value.length)
      .map(({ tag }) => ({ start: start - offset, end: end - offset, tag })),
  );
}

export function* sentencesOf(text: string, subjects: Spotter<string>, pronouns: boolean): Generator<SpottedSentence> {
  const sentences: Iterable<Span & { mentions?: Mention[] }> = pronouns ? analyze(text) : splitSentences(text);
  for (const { text, start, mentions = [] } of sentences) {
    const passage = new Passage(text);
    yield {
      passage,
      subjects: [...outermost(subjects.find(passage), passage), ...references(mentions, start, subjects)],
    };
  }
}
