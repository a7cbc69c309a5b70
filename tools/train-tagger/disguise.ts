import type { Random } from '@askfacts/core';
import { EDGE, type Word } from '@askfacts/text/model';

/** The word as it would look if no table knew it, so that the models learn to read invented names from context. */
export function disguise(word: Word, random: Random): Word {
  const { text, lower, capitalized, shape, prefix, suffixes } = word;
  return { ...EDGE, text, lower, capitalized, shape, prefix, suffixes, id: (random() * 2 ** 32) | 0, commonId: 0 };
}
