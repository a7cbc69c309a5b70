import type { Instance } from '@askfacts/core';
import type { Slot } from '../slots/slot.js';
import type { Tag, TaggedSentence } from './tag-sentences.js';

/** Arguments further apart are no candidates. It keeps the work on a run-on list linear. */
export const MAX_TOKENS_BETWEEN = 50;

/** Two tagged stretches of a sentence, and the slots whose types they fit. */
export interface Candidate extends Instance {
  readonly sentence: TaggedSentence;
  readonly subject: Tag;
  readonly object: Tag;
  readonly slots: readonly Slot[];
}

function takesSubject({ subject }: Slot, tag: Tag): boolean {
  return subject ? tag.labels.includes(subject) : tag.kind !== 'value';
}

function takesFiller({ fillers }: Slot, tag: Tag): boolean {
  return fillers
    ? fillers.some((label) => tag.labels.includes(label))
    : tag.kind !== 'pronoun' && tag.kind !== 'description';
}

/** Pairs each subject with every filler of a fitting type in its sentence (Roth et al., section 2.4). */
export function candidatesIn(sentence: TaggedSentence, slots: readonly Slot[], subjects = sentence.tags): Candidate[] {
  const candidates: Candidate[] = [];
  for (const subject of subjects) {
    const open = slots.filter((slot) => takesSubject(slot, subject));
    if (open.length === 0) continue;
    for (const object of sentence.tags) {
      const between = Math.max(subject.from, object.from) - Math.min(subject.to, object.to);
      if (between < 0 || between > MAX_TOKENS_BETWEEN) continue;
      const fitting = open.filter((slot) => takesFiller(slot, object));
      if (fitting.length > 0) candidates.push({ sentence, tokens: sentence.tokens, subject, object, slots: fitting });
    }
  }
  return candidates;
}
