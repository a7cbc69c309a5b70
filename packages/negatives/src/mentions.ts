import { overlaps, type SlotExample } from '@askfacts/core';
import { analyze, type Mention, Passage, type Spot, Spotter } from '@askfacts/text';

export function mentionsOf(sentence: string): Mention[] {
  return [...analyze(sentence)].flatMap(({ mentions }) => mentions);
}

export function spotsOf(names: readonly string[], sentence: string): Spot<true>[] {
  return new Spotter<true>().addNames(names, true).find(new Passage(sentence));
}

export function answerSpots({ answers, sentence }: SlotExample): Spot<true>[] {
  return answers.flatMap((answer) => spotsOf([answer], sentence));
}

export function mentionAt(spots: readonly Spot<true>[], mentions: readonly Mention[]): Mention | undefined {
  return mentions.find((mention) => spots.some((spot) => overlaps(spot, mention)));
}
