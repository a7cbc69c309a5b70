import { words } from '../word-lists.js';
import { type Claims, isJoiningHyphen, lowerAt, type Parse, posAt } from './draft.js';
import { isCalendarWord } from './find-values.js';
import { CLASSIFYING_NOUNS, HONORIFICS, typeOfNoun } from './nouns.js';
import { PRONOUNS } from './pronouns.js';

/** Adjectives that count or point, and are no part of a term. */
const POINTING = words(`
  many much more most few fewer several other same such own various numerous former latter first last next only
  certain current previous following`);
/** After one of these, "the company" goes on to say which, and does not look back. */
const RESTRICTING = words('of that which who whose where called named');

const LONGEST_PHRASE = 12;

export function claimPronouns({ words: sentence }: Parse, claims: Claims): void {
  sentence.forEach(({ text, lower }, from) => {
    if (lower.length > 5 || !PRONOUNS.has(lower)) return;
    const isLookalike =
      lower === 'i' ? text !== 'I' || (from > 1 && sentence[from - 1]!.capitalized) : text === text.toUpperCase();
    if (!isLookalike) claims.claim({ kind: 'pronoun', from, to: from + 1 });
  });
}

function isNoun(parse: Parse, index: number): boolean {
  const pos = posAt(parse, index);
  const lower = lowerAt(parse, index);
  if (pos === 'PROPN') return !isCalendarWord(lower) && !(HONORIFICS.has(lower) && lower.endsWith('.'));
  return (pos === 'NOUN' || pos === 'X') && /\p{L}/u.test(lower);
}

export function isClassifier(parse: Parse, index: number): boolean {
  return (
    CLASSIFYING_NOUNS.has(lowerAt(parse, index - 1)) &&
    /^(?:\d\d?|[A-Z]\d{0,2}|I{1,3}|IV)$/.test(parse.tokens[index]!.text)
  );
}

/** "ripgrep" in "the search tool ripgrep": a rare word after a noun for its kind is a term of its own. */
function standsInApposition(parse: Parse, index: number): boolean {
  const { frequency, lower } = parse.words[index]!;
  return (
    frequency <= 1 &&
    !lower.endsWith('s') &&
    typeOfNoun(lowerAt(parse, index - 1)) === 'other' &&
    !typeOfNoun(lower) &&
    !parse.words[index]!.fixed
  );
}

/** Where the run of adjectives and nouns that starts at `from` has its last noun; `from` if it has none. */
function phraseEnd(parse: Parse, claims: Claims, from: number): number {
  let to = from;
  for (let index = from; index < from + LONGEST_PHRASE && claims.isFree(index); index++) {
    const isJoined = isJoiningHyphen(parse, index + 1) && claims.isFree(index + 2);
    if (index > from && (isJoiningHyphen(parse, index) || isJoined)) continue;
    if (index > from && standsInApposition(parse, index)) break;
    if (isNoun(parse, index) || (index > from && isClassifier(parse, index))) to = index + 1;
    else if (isJoined || (index > from && isJoiningHyphen(parse, index - 1))) continue;
    else if (posAt(parse, index) !== 'ADJ' || (to === index && to > from) || POINTING.has(lowerAt(parse, index))) break;
  }
  return to;
}

/** Noun phrases among the words that are left: descriptions where they may look back to a name, else terms. */
export function claimNounPhrases(parse: Parse, claims: Claims): void {
  for (let from = 0; from < parse.tokens.length; from++) {
    if (isJoiningHyphen(parse, from - 1) && !isNoun(parse, from)) continue;
    const to = phraseEnd(parse, claims, from);
    if (to === from) continue;
    const isDefinite = /^(?:the|this)$/.test(lowerAt(parse, from - 1)) && claims.isFree(from - 1);
    const isSpecified =
      RESTRICTING.has(lowerAt(parse, to)) ||
      /^(?:PROPN|NOUN)$/.test(posAt(parse, to)) ||
      (lowerAt(parse, to) === '"' && posAt(parse, to + 1) === 'PROPN');
    const isPredicate = /^(?:is|was|as|became)$/.test(lowerAt(parse, from - 2));
    if (isDefinite && !isSpecified && !isPredicate && to - from <= 3 && typeOfNoun(lowerAt(parse, to - 1)))
      claims.claim({ kind: 'description', from: from - 1, to });
    else claims.claim({ kind: 'term', from, to });
    from = to - 1;
  }
}
