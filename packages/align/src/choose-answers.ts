import { contains, overlaps } from '@askfacts/core';
import type { Passage, Spot } from '@askfacts/text';

type Range = Pick<Spot<unknown>, 'start' | 'end'>;

const isLonger = (a: Range, b: Range): boolean => a.end - a.start > b.end - b.start;

/** Words that make another name of the one after them: "New York" does not name York. */
const QUALIFIER =
  /(?:\b(?:New|West|East|North|South|Northern|Saint|San|Santa|Port|Fort|Lake|Mount|Little|Latin)|\bSt\.?)[ -]$/;

/** The spots that stand for themselves: not inside a longer one ("York" in "York University") or a longer name. */
export function outermost<Tag>(spots: readonly Spot<Tag>[], { text }: Passage): Spot<Tag>[] {
  let widest: Range | undefined;
  return spots.filter((spot) => {
    if (!widest || spot.end > widest.end) widest = spot;
    // A year stands for itself, even inside a date.
    const isInside =
      contains(widest, spot) && isLonger(widest, spot) && !/^\d{4}$/.test(text.slice(spot.start, spot.end));
    return !isInside && !QUALIFIER.test(text.slice(Math.max(0, spot.start - 10), spot.start));
  });
}

/** The spots of objects that can answer a question about the subject: those that are no part of its own mentions. */
export function apartFrom<Tag>(mentions: readonly Range[], objects: readonly Spot<Tag>[]): Spot<Tag>[] {
  // In "Oxford University is in Oxford" the subject holds an object; in "Voss married Tom Voss", an object the subject.
  const subjects = mentions.filter(
    (mention) => !objects.some((spot) => contains(spot, mention) && isLonger(spot, mention)),
  );
  return subjects.length === 0 ? [] : objects.filter((spot) => !subjects.some((mention) => overlaps(mention, spot)));
}

const NEXT_CAPITALISED = /[ -](\p{Lu}\p{L}*)/uy;
const FOLLOWS_A_NAME =
  /^(?:\p{Lu}{2,4}|I|Chief|Chair\w*|President|Vice|Director|Founder|Mayor|Inc|Ltd|Corp|Co|Group)$/u;

/**
 * Whether a one-word name only begins a longer one, as "Peter" does in "Peter Kussi" but "Norlight" does not in
 * "Norlight CEO Ada Voss". Outside the subject's own document, that is someone else.
 */
export function beginsOtherName(mention: Range, { text }: Passage, objects: readonly Range[]): boolean {
  NEXT_CAPITALISED.lastIndex = mention.end;
  const next = NEXT_CAPITALISED.exec(text)?.[1];
  if (!next || FOLLOWS_A_NAME.test(next) || /\s/.test(text.slice(mention.start, mention.end))) return false;
  return !objects.some(({ start }) => start === mention.end + 1);
}
