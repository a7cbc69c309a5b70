import { NAME_FLAGS } from '../model/lexicon.js';
import { NAME_TYPES, type WordRange } from '../tagging/decode-labels.js';
import type { TypeScores } from '../tagging/tagger.js';
import { skipAside } from '../tagging/type-features.js';
import { isJoiningHyphen, lowerAt, type NameDraft, type Parse, posAt } from './draft.js';
import { HONORIFICS, LEGAL_FORMS, STATE_CODES, TRADE_WORDS, typeOfNoun } from './nouns.js';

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

export function describingNoun(parse: Parse, { from, to }: WordRange): [noun: string, weight: number] | undefined {
  const before = lowerAt(parse, from - 1);
  const next = skipAside(parse.words, to);
  const link = lowerAt(parse, next);
  const isGoverned = posAt(parse, from - 1) === 'ADP' || (before === ',' && posAt(parse, from - 2) === 'PROPN');
  if (/^(?:an?|the)$/.test(lowerAt(parse, next + 1))) {
    const isCopula = /^(?:is|was|are|were)$/.test(link) && !isGoverned;
    const isApposition = link === ',' && lowerAt(parse, next + 1) !== 'the' && !(isGoverned && from <= 2);
    const noun = (isCopula || isApposition) && headFrom(parse, next + 2);
    if (noun) return [noun, isCopula ? STATED : SUGGESTED];
  }
  const followsTown =
    before === ',' &&
    (parse.words[from - 2]?.alone || parse.words[from - 2]?.ends || 0) & (NAME_FLAGS.city | NAME_FLAGS.place);
  if (followsTown && to === from + 1 && STATE_CODES.has(parse.words[from]!.text)) return ['state', STATED];
  if (HONORIFICS.has(before)) return [before, STATED];
  return typeOfNoun(before) && parse.words[to]?.text !== '-' ? [before, SUGGESTED] : undefined;
}

/** "Acme Ltd" is a business, and "Acme Logistics" most likely. */
function businessWeight({ words }: Parse, { from, to }: WordRange): number {
  if (to - from < 2) return 0;
  const { lower } = words[to - 1]!;
  return LEGAL_FORMS.has(lower) ? STATED : TRADE_WORDS.has(lower) && words[from - 1]?.lower !== '"' ? SUGGESTED : 0;
}

/** Sets what the sentence says a name is ("the band X", "X, a chemist", "X is a village") beside the tagger's scores. */
export function describeName(parse: Parse, { from, to }: WordRange, { scores, contextScores }: TypeScores): NameDraft {
  const [noun, weight = 0] = describingNoun(parse, { from, to }) ?? [];
  const type = noun && (HONORIFICS.has(noun) ? 'person' : typeOfNoun(noun));
  const stated = NAME_TYPES.map(
    (name) => (name === type ? weight : 0) + (name === 'organization' ? businessWeight(parse, { from, to }) : 0),
  );
  return { kind: 'name', from, to, scores, contextScores, stated, noun };
}
