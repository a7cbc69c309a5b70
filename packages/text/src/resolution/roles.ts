import { type Draft, isJoiningHyphen, lowerAt, type Parse, posAt } from '../mentions/draft.js';
import { PRONOUNS } from '../mentions/pronouns.js';
import { skipAside } from '../tagging/type-features.js';
import { words } from '../word-lists.js';

/** How much a mention in each role draws later pronouns to it, after Lappin and Leass (1994). */
export const ROLE_WEIGHTS = {
  subject: 4,
  laterSubject: 2.5,
  subjectPossessor: 2.5,
  possessor: 1.5,
  object: 1.5,
  oblique: 1,
  minor: 0.3,
} as const;

export type Role = keyof typeof ROLE_WEIGHTS;

export const SPEECH_VERBS = words('said says added adds explained explains wrote writes recalled recalls told noted');
const IN_PHRASE = words('DET ADJ NOUN PROPN NUM');
const STARTS_PREDICATE = words('VERB AUX ADV');

/** The token before the whole noun phrase that a mention ends. */
function governorOf(parse: Parse, from: number): number {
  let index = from - 1;
  for (; index >= 0 && index > from - 10; index--) {
    const lower = lowerAt(parse, index);
    const isInPhrase = IN_PHRASE.has(posAt(parse, index)) || lower === "'s" || lower === '"' || lower === '*';
    const isHyphenated = isJoiningHyphen(parse, index) || isJoiningHyphen(parse, index - 1);
    if (!isInPhrase && !isHyphenated && PRONOUNS.get(lower)?.form !== 'possessive') break;
  }
  return index;
}

/** The token after a mention and any closing marks or bracketed aside. */
export function followerOf(parse: Parse, to: number): number {
  let index = to;
  while (lowerAt(parse, index) === '"' || lowerAt(parse, index) === '*') index++;
  return skipAside(parse.words, index);
}

export function isPossessive(parse: Parse, { kind, from, to }: Draft): boolean {
  if (kind !== 'pronoun') return lowerAt(parse, to) === "'s" || lowerAt(parse, to) === "'";
  const lower = lowerAt(parse, from);
  if (lower === 'her') return /^(?:NOUN|ADJ|PROPN|NUM)$/.test(posAt(parse, to));
  return PRONOUNS.get(lower)!.form === 'possessive';
}

/** Guesses each mention's grammatical role from the parts of speech around it. */
export function rolesOf(parse: Parse, drafts: readonly Draft[]): Role[] {
  let hasSubject = false;
  let [asideEnd, scanned] = [0, 0];
  let previous: Role | undefined;

  function roleOf(draft: Draft): Role {
    for (; scanned < draft.from; scanned++) asideEnd = Math.max(asideEnd, skipAside(parse.words, scanned));
    if (draft.kind === 'value' || draft.from < asideEnd) return 'minor';
    const next = followerOf(parse, draft.to);
    const hasVerb = STARTS_PREDICATE.has(posAt(parse, next));
    const isPronoun = draft.kind === 'pronoun';
    const subject = hasSubject ? 'laterSubject' : 'subject';
    if (isPronoun && PRONOUNS.get(lowerAt(parse, draft.from))!.form === 'subject') return subject;

    const governor = isPronoun ? draft.from - 1 : governorOf(parse, draft.from);
    const governorPos = posAt(parse, governor);
    const isGoverned = governorPos === 'ADP' || governorPos === 'PART';
    const followsVerb = (governorPos === 'VERB' && governor > 0) || governorPos === 'AUX';
    if (isPossessive(parse, draft)) return hasSubject || isGoverned || followsVerb ? 'possessor' : 'subjectPossessor';
    if (!isPronoun && (/^(?:NOUN|PROPN)$/.test(posAt(parse, draft.to)) || isJoiningHyphen(parse, draft.to)))
      return 'minor';
    // "In 2009 Acme moved": the preposition's object is the year.
    const followsDate = posAt(parse, draft.from - 1) === 'NUM' && hasVerb && !hasSubject;
    if (hasSubject && lowerAt(parse, lowerAt(parse, next) === ',' ? next + 1 : next) === 'who') return 'laterSubject';
    if (isGoverned && !followsDate) return 'oblique';
    if (SPEECH_VERBS.has(lowerAt(parse, governor)) && /^[",]$/.test(lowerAt(parse, governor - 1))) return 'subject';
    if (followsVerb) return posAt(parse, next) === 'AUX' ? subject : 'object';
    if (hasVerb) return subject;
    if (previous === 'oblique' || previous === 'object')
      return hasSubject ||
        lowerAt(parse, next) !== ',' ||
        draft.kind !== 'name' ||
        governorPos === 'CCONJ' ||
        /^(?:PROPN)$/.test(posAt(parse, next + 1))
        ? previous
        : subject;
    return hasSubject ? 'oblique' : 'subject';
  }

  return drafts.map((draft) => {
    const role = roleOf(draft);
    hasSubject ||= role === 'subject';
    if (role !== 'minor') previous = role;
    return role;
  });
}
