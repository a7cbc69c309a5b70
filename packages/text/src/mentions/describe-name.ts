import { NAME_TYPES, type WordRange } from '../tagging/decode-labels.js';
import { skipAside } from '../tagging/type-features.js';
import { isJoiningHyphen, lowerAt, type NameDraft, type Parse, posAt } from './draft.js';
import { HONORIFICS, LEGAL_FORMS, typeOfNoun } from './nouns.js';

/** Added to a type's log-odds when the sentence says outright what a name is. */
const STATED = 3;
const SUGGESTED = 1.5;
const MODIFIER = /^(?:NOUN|ADJ|PROPN|NUM|ADV)$/;

/** The last noun of the phrase that starts at `start`. */
function headFrom(parse: Parse, start: number): string | undefined {
  let head: string | undefined;
  for (let index = start; index < start + 12; index++) {
    const pos = posAt(parse, index);
    const isHyphenated =
      isJoiningHyphen(parse, index) || isJoiningHyphen(parse, index - 1) || isJoiningHyphen(parse, index + 1);
    const isParticiple =
      pos === 'VERB' && (!head || lowerAt(parse, index).endsWith('ing')) && posAt(parse, index + 1) === 'NOUN';
    if (lowerAt(parse, index) === "'s") head = undefined;
    else if (!MODIFIER.test(pos) && !isHyphenated && !isParticiple) break;
    else if (pos === 'NOUN' || typeOfNoun(parse.words[index]!.text)) head = lowerAt(parse, index);
  }
  return head;
}

function describingNoun(parse: Parse, { from, to }: WordRange): [noun: string, weight: number] | undefined {
  const before = lowerAt(parse, from - 1);
  const next = skipAside(parse.words, to);
  const link = lowerAt(parse, next);
  const isGoverned = posAt(parse, from - 1) === 'ADP' || (before === ',' && posAt(parse, from - 2) === 'PROPN');
  if (/^(?:an?|the)$/.test(lowerAt(parse, next + 1))) {
    const isCopula = (link === 'is' || link === 'was') && !isGoverned;
    const isApposition = link === ',' && lowerAt(parse, next + 1) !== 'the' && !(isGoverned && from <= 2);
    const noun = (isCopula || isApposition) && headFrom(parse, next + 2);
    if (noun) return [noun, isCopula ? STATED : SUGGESTED];
  }
  if (HONORIFICS.has(before)) return [before, STATED];
  return typeOfNoun(before) && parse.words[to]?.text !== '-' ? [before, SUGGESTED] : undefined;
}

/** Adds what the sentence says a name is ("the band X", "X, a chemist", "X is a village") to the tagger's scores. */
export function describeName(parse: Parse, { from, to }: WordRange, scores: number[]): NameDraft {
  const [noun, weight = 0] = describingNoun(parse, { from, to }) ?? [];
  const type = noun && (HONORIFICS.has(noun) ? 'person' : typeOfNoun(noun));
  const isCompany = to - from > 1 && LEGAL_FORMS.has(lowerAt(parse, to - 1));
  NAME_TYPES.forEach((name, index) => {
    if (name === type) scores[index]! += weight;
    if (name === 'organization' && isCompany) scores[index]! += STATED;
  });
  return { kind: 'name', from, to, scores, noun };
}
