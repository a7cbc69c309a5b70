import { type EntityType, nameKey, overlaps, type Span } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { answerSpots, mentionAt, mentionsOf, spotsOf } from './mentions.js';
import type { Proposer } from './proposer.js';

/** A name of the subject's type makes the harder negative. One nearer to the answer than the subject may share it. */
type Standing = 'same type' | 'other type' | 'near the answer';
type Range = Pick<Span, 'start' | 'end'>;

const NAMED_TYPES: readonly EntityType[] = ['person', 'organization', 'place', 'other'];
/** Has a lower-case word other than the likes of "of" and "van", or ends in one. */
const PHRASE = /(?:^|[\s-])\p{Ll}(?:\p{L}{3}|\p{L}*$)/u;
const GLOSS = /^\W*\([^)]*$/;
const MORE_THAN_JOINTS = /\b(?!(?:and|or|the|with|also|known|as|called|born|formerly|née)\b)\p{Ll}/u;

const between = (text: string, a: Range, b: Range): string =>
  text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));

/** What is said of one item in a list is said of the others, and a name in brackets may be the same thing's. */
function areTied(sentence: string, a: Range, b: Range): boolean {
  const gap = between(sentence, a, b);
  return overlaps(a, b) || GLOSS.test(gap) || !MORE_THAN_JOINTS.test(gap);
}

/** Asks the question that a sentence answers about its other names of the given standing. */
export const otherEntity =
  (wanted: Standing): Proposer =>
  async (examples, { known }) => {
    const names = await known.names(examples[0]!.entity);
    const ownWords = new Set(names.flatMap((name) => nameKey(name).split(' ')));
    const isOtherName = ({ kind, type, text }: Mention): boolean =>
      kind === 'name' &&
      NAMED_TYPES.includes(type) &&
      !PHRASE.test(text) &&
      nameKey(text)
        .split(' ')
        .some((word) => !ownWords.has(word));

    return examples.flatMap((source) => {
      const { relation, sentence } = source;
      const mentions = mentionsOf(sentence);
      const subjects = spotsOf(names, sentence);
      const objects = answerSpots(source);
      const [subjectType, answerType] = [subjects, objects].map((spots) => mentionAt(spots, mentions)?.type);
      const distance = (spots: readonly Range[]): number =>
        Math.min(...spots.flatMap((spot) => objects.map((object) => between(sentence, spot, object).length)));
      const standingOf = (mention: Mention): Standing =>
        distance([mention]) < distance(subjects)
          ? 'near the answer'
          : mention.type === subjectType
            ? 'same type'
            : 'other type';
      // Things that are named together tend to lie in the same place, whether or not that is known.
      const sharesPlace = ({ type }: Mention): boolean => answerType === 'place' && type !== 'person';
      return mentions
        .filter((mention) => isOtherName(mention) && !sharesPlace(mention) && standingOf(mention) === wanted)
        .filter((mention) => ![...subjects, ...objects].some((spot) => areTied(sentence, spot, mention)))
        .map(({ text }) => ({ relation, entity: text, source }));
    });
  };
