import { type Lexicon, NAME_FLAGS, wordAt } from '../model/lexicon.js';
import type { WordRange } from '../tagging/decode-labels.js';
import { describingNoun } from './describe-name.js';
import { isJoiningHyphen, lowerAt, type Parse, posAt } from './draft.js';
import { isClassifier } from './find-phrases.js';
import { isCalendarWord } from './find-values.js';
import { HONORIFICS, LEGAL_FORMS, OFFICERS, SUBSTANCE_NOUNS, TRADE_WORDS, typeOfNoun } from './nouns.js';

const MOST_COMMAS = 2;
/** Leanings up to this one are to a person, an organisation or a place. */
const PLACE_LEANINGS = 12;

/** Whether a run of capitalised words that the tagger passed over is a name all the same. */
function isMissedName(parse: Parse, { from, to }: WordRange): boolean {
  const { text, lower, lowerCase, frequency, leaning } = parse.words[to - 1]!;
  if (to - from === 1 && describingNoun(parse, { from, to })?.[0] === 'state' && lower.length <= 3) return true;
  if (to - from === 1 && /^\p{Lu}\p{Ll}{2,}$/u.test(text) && !typeOfNoun(lower)) {
    const isObject =
      from > 1 && posAt(parse, from - 1) === 'ADP' && lowerAt(parse, from - 1) !== 'of' && posAt(parse, to) === 'PUNCT';
    if (
      frequency < 3 &&
      (lowerCase <= 1 || (lowerCase === 2 && leaning <= PLACE_LEANINGS) || (isObject && frequency === 1))
    )
      return true;
  }
  if (to - from > 1 && from > 0 && TRADE_WORDS.has(lower)) return true;
  // "Watershed is an album".
  const noun = from === 0 && posAt(parse, to) === 'AUX' ? describingNoun(parse, { from, to })?.[0] : undefined;
  return (
    noun !== undefined &&
    typeOfNoun(noun) !== undefined &&
    !SUBSTANCE_NOUNS.has(noun) &&
    !typeOfNoun(lower) &&
    /^(?:NOUN|PROPN)$/.test(posAt(parse, 0))
  );
}

function withMissedNames(parse: Parse, ranges: readonly WordRange[]): WordRange[] {
  const result: WordRange[] = [];
  let next = 0;
  for (let from = 0; from < parse.words.length;) {
    let to = from;
    while (to !== ranges[next]?.from && wordAt(parse.words, to).capitalized) to++;
    // "Acme CEO": what stands before the title is the employer.
    const end = to - from > 1 && OFFICERS.has(lowerAt(parse, to - 1)) ? to - 1 : to;
    const isEmployer = end < to && posAt(parse, from) === 'PROPN' && !typeOfNoun(lowerAt(parse, end - 1));
    if (isEmployer || (to > from && isMissedName(parse, { from, to }))) result.push({ from, to: end });
    if (to === ranges[next]?.from) {
      result.push(ranges[next]!);
      from = ranges[next++]!.to;
    } else from = to + 1;
  }
  return result;
}

/** Cuts a name at a bracket that it does not both open and close, and a list taken for one name at its commas. */
function splitAtMarks({ words }: Parse, { from, to }: WordRange): WordRange[] {
  const indicesOf = (mark: RegExp): number[] =>
    words.slice(from, to).flatMap(({ text }, at) => (mark.test(text) ? from + at : []));
  const [brackets, commas] = [indicesOf(/^[()]$/), indicesOf(/^,$/)];
  const cuts = commas.length > MOST_COMMAS ? commas : brackets.length === 1 ? brackets : [];
  return [from - 1, ...cuts]
    .map((cut, index) => ({ from: cut + 1, to: cuts[index] ?? to }))
    .filter((part) => part.to > part.from);
}

/** "Ada Voss and Li Wen" is two names; "Health and Safety Executive" and "Trinidad and Tobago" are one each. */
function splitList(parse: Parse, { from, to }: WordRange, lexicon: Lexicon): WordRange[] {
  const name = parse.words.slice(from, to);
  // "Oxford University's Medical School" names an owner and what it owns.
  const owned = name.findIndex((word, index) => word.lower === "'s" && index > 1 && name[index + 1]?.capitalized);
  if (owned > 0 && name.slice(0, owned).some((word) => typeOfNoun(word.lower) === 'organization'))
    return [
      { from, to: from + owned },
      { from: from + owned + 1, to },
    ];
  const and = name.findIndex((word) => word.text === 'and');
  const isList =
    and > 0 &&
    name.length > 3 &&
    name[and - 1]!.lowerCase <= 1 &&
    name.every((word, index) => word.capitalized || index === and) &&
    !name.some((word) => word.alone & NAME_FLAGS.nationality) &&
    !/^(?:company|sons|islands|railway|railroad|canal)$/.test(name.at(-1)!.lower) &&
    lowerAt(parse, from - 1) !== '"' &&
    lowerAt(parse, from - 1) !== 'the' &&
    !lexicon.nameFlags(name);
  return isList
    ? [
        { from, to: from + and },
        { from: from + and + 1, to },
      ]
    : [{ from, to }];
}

function belongTogether(parse: Parse, left: WordRange, right: WordRange, lexicon: Lexicon): boolean {
  const gap = right.from - left.to;
  if (gap > 2) return false;
  const link = lowerAt(parse, left.to);
  const [leftSize, rightSize] = [left.to - left.from, right.to - right.from];
  const isInstitution = (index: number): boolean => typeOfNoun(lowerAt(parse, index)) === 'organization';
  if (gap === 0) return rightSize === 1 && LEGAL_FORMS.has(link);
  if (link === '&' && gap === 1) return leftSize === 1 || rightSize === 1;
  if (link === 'and')
    return Boolean(
      lexicon.nameFlags(parse.words.slice(left.from, right.to)) &
      (NAME_FLAGS.country | NAME_FLAGS.region | NAME_FLAGS.organization),
    );
  if (link === 'of' && gap === 1) return leftSize === 1 && isInstitution(left.from);
  if (link === 'at' && gap === 1)
    return (
      lowerAt(parse, left.from) === 'university' &&
      rightSize <= 2 &&
      Boolean(lexicon.nameFlags(parse.words.slice(right.from, right.to)) & NAME_FLAGS.city)
    );
  return (
    gap === 1 && link === ',' && rightSize === 1 && /^(?:inc|ltd|p?llc|llp|jr|sr)\.?$/.test(lowerAt(parse, right.from))
  );
}

/** Takes in a legal form or "Jr." after the name, and leaves out titles before it and marks at either end. */
function withCleanEdges(parse: Parse, range: WordRange, limit: number): WordRange {
  let { from, to } = range;
  const suffix = lowerAt(parse, to) === ',' ? to + 1 : to;
  const isSuffix = /^(?:inc|ltd|p?llc|llp|plc|gmbh|corp|jr|sr)\.?$/.test(lowerAt(parse, suffix));
  if (isSuffix && suffix < limit) to = suffix + 1;
  const isLoose = (index: number): boolean => /^(?:[-–,:;/*_|([&.]|and|of|the|for|in)$/.test(parse.words[index]!.text);
  while (to - from > 1 && isLoose(to - 1)) to--;
  while (to - from > 1 && isLoose(from)) from++;
  // "McDonald's" keeps its ending only where it cannot be a possessive.
  if (to - from > 1 && lowerAt(parse, to - 1) === "'s" && /^(?:NOUN|ADJ|PROPN)$/.test(parse.tokens[to]?.pos ?? ''))
    to--;
  while (to - from > 1 && HONORIFICS.has(lowerAt(parse, from)) && startsPersonalName(parse, from + 1, to)) from++;
  return { from, to };
}

function startsPersonalName(parse: Parse, from: number, to: number): boolean {
  const [first, last] = [wordAt(parse.words, from), wordAt(parse.words, to - 1)];
  return (
    first.capitalized &&
    !isJoiningHyphen(parse, from) &&
    (last.lowerCase <= 3 || to - from === 1) &&
    !typeOfNoun(last.lower)
  );
}

/** Holds the tagger's names to the conventions that its training corpora disagree on or rarely show. */
export function mendNames(parse: Parse, tagged: readonly WordRange[], lexicon: Lexicon): WordRange[] {
  const joined: WordRange[] = [];
  for (const whole of withMissedNames(parse, tagged)) {
    for (const range of whole.to - whole.from > 2
      ? splitAtMarks(parse, whole).flatMap((part) => splitList(parse, part, lexicon))
      : [whole]) {
      const last = joined.at(-1);
      if (last && belongTogether(parse, last, range, lexicon))
        joined[joined.length - 1] = { from: last.from, to: range.to };
      else joined.push(range);
    }
  }
  return joined
    .map((range, index) => withCleanEdges(parse, range, joined[index + 1]?.from ?? parse.words.length))
    .filter((range) => isName(parse, range));
}

/** Not "Dr." alone, nor "the Company", nor a run with no capital. */
function isName(parse: Parse, { from, to }: WordRange): boolean {
  if (to - from > 1) return parse.words.slice(from, to).some((word) => word.capitalized && word.lower !== 'no.');
  const { lower, capitalized, lowerCase } = parse.words[from]!;
  const isDescription = lowerCase > 1 && lowerAt(parse, from - 1) === 'the' && typeOfNoun(lower) === 'organization';
  const isDate = isCalendarWord(lower) && (lower.includes('day') || posAt(parse, from - 1) === 'ADP');
  return capitalized && !HONORIFICS.has(lower) && !isClassifier(parse, from) && !isDescription && !isDate;
}
