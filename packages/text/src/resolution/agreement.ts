import { lowerAt, type Parse, posAt } from '../mentions/draft.js';
import { BUSINESS_NOUNS, genderOfNoun, SETTLEMENT_NOUNS, typeOfNoun } from '../mentions/nouns.js';
import type { PronounClass } from '../mentions/pronouns.js';
import type { Gender } from '../model/lexicon.js';
import type { Referent } from './referent.js';

export function genderFit(referent: Referent, gender: Gender): number {
  if (!gender) return 1;
  if (referent.gender) return referent.gender === gender ? 1.2 : 0;
  if (referent.likelyGender) return referent.likelyGender === gender ? 1.2 : 0.11;
  return 1;
}

/** How well a third-person pronoun suits a referent. */
export function pronounFit(referent: Referent, refersTo: PronounClass): number {
  const person = referent.odds('person');
  if (refersTo === 'plural') return referent.plural ? 1 : referent.odds('organization') > 0.5 ? 0.7 : 0;
  if (referent.plural) return 0;
  if (refersTo === 'thing') return referent.gender || person > 0.9 ? 0 : Math.sqrt(1 - person);
  return person < 0.08 ? 0 : Math.sqrt(person) * genderFit(referent, refersTo as Gender);
}

/** "It is clear that", "it seems", "made it possible": an "it" that stands for nothing. */
export function isDummyIt(parse: Parse, index: number): boolean {
  if (lowerAt(parse, index) !== 'it') return false;
  const rest = parse.words
    .slice(index + 1, index + 8)
    .map((word) => word.lower)
    .join(' ');
  if (
    /^(?:seem|appears (?:that|to me)|appeared that|turn(?:s|ed) out|rain|snow|t(?:ook|akes) \S+ \S+ to|follows that)/.test(
      rest,
    )
  )
    return true;
  if (/^(?:possible|impossible|clear|easy|easier|hard|difficult)\b/.test(rest)) return true;
  const [copula] =
    /^(?:\w+ )?(?:is|was|'s|be|been|became|remains) (?:(?:not|also|\w+ly|very|often|now|later|then) )*/.exec(rest) ??
    [];
  if (!copula) return false;
  const predicate = index + copula.split(' ').length;
  const after = lowerAt(parse, predicate + 1);
  if (/^(?:time|until)$/.test(lowerAt(parse, predicate))) return true;
  return (
    /^(?:that|whether|if|how|why)$/.test(after) ||
    (after === 'to' &&
      posAt(parse, predicate) === 'ADJ' &&
      posAt(parse, predicate + 2) !== 'DET' &&
      posAt(parse, predicate + 2) !== 'PROPN')
  );
}

/** How well "the NOUN" suits a referent. */
export function descriptionFit(referent: Referent, noun: string): number {
  if (referent.plural) return 0;
  const type = typeOfNoun(noun)!;
  if (referent.nouns.includes(noun)) return 4 * genderFit(referent, genderOfNoun(noun));
  if (type !== 'person' && referent.words.includes(noun)) return referent.typed.type === 'person' ? 0 : 3;
  if (!referent.name || referent.odds(type) < 0.2) return 0;
  for (const family of [BUSINESS_NOUNS, SETTLEMENT_NOUNS]) {
    if (!family.has(noun)) continue;
    const known = referent.nouns.filter((other) => typeOfNoun(other) === type);
    const isUnlike =
      family === SETTLEMENT_NOUNS
        ? known.length > 0 && !known.some((other) => family.has(other))
        : /^(?:university|college|school|party|council)$/.test(referent.words.find((word) => typeOfNoun(word)) ?? '');
    return isUnlike ? 0 : referent.odds(type);
  }
  // With nothing but its type to go on, only a name in the foreground will do.
  const isUndescribed = !referent.nouns.some(typeOfNoun) && !referent.words.some(typeOfNoun);
  return type === 'person'
    ? 0
    : isUndescribed && type !== 'place'
      ? 0.25 * referent.odds(type)
      : type === 'organization'
        ? 0.15
        : 0;
}
