import type { EntityMatch, EntityMatcher } from '../entity-matcher.js';
import { indexOfLargest } from '../model/weights.js';
import { NAME_TYPES } from '../tagging/decode-labels.js';
import type { Tagger } from '../tagging/tagger.js';
import { describeName } from './describe-name.js';
import { Claims, type Draft, type NameDraft, type Parse, type ValueDraft } from './draft.js';
import { claimNounPhrases, claimPronouns } from './find-phrases.js';
import { findValues } from './find-values.js';
import { mendNames } from './mend-names.js';

/** A listed "Ford" is not meant by "Gerald Ford", nor a listed "York" by "New York". */
function isPartOfOtherName(match: EntityMatch, name: NameDraft, parse: Parse, tagger: Tagger): boolean {
  if (match.to - match.from > 1 || name.to - name.from === 1 || match.from < name.from || match.to > name.to)
    return false;
  const words = parse.words.slice(name.from, name.to);
  const type = NAME_TYPES[indexOfLargest(name.scores)];
  if (type === 'place') return tagger.lexicon.nameFlags(words) !== 0;
  const isOwnName = ({ name: listed }: { name: string }): boolean =>
    listed.toLowerCase().includes(words[0]!.text.toLowerCase()) &&
    listed.toLowerCase().includes(words.at(-1)!.text.toLowerCase());
  return type === 'person' && !match.entities.some(isOwnName);
}

/** A bare number or year may be part of a name ("Boeing 747"); a fuller value is not. */
function outranksNames({ from, to, type }: ValueDraft): boolean {
  return type !== 'number' && (to - from > 1 || type !== 'date');
}

/** What is left of a name around the mentions that outrank it. */
function freeParts(name: NameDraft, { words }: Parse, claims: Claims): NameDraft[] {
  const parts: NameDraft[] = [];
  let open = false;
  for (let index = name.from; index < name.to; index++) {
    if (!claims.isFree(index)) open = false;
    else if (words[index]!.capitalized) {
      parts.push({ ...name, from: open ? parts.pop()!.from : index, to: index + 1 });
      open = true;
    }
  }
  return parts;
}

/** A sentence's mentions in order. Where two overlap, the kind that is claimed first wins. */
export function findMentions(parse: Parse, tagger: Tagger, entities?: EntityMatcher): Draft[] {
  const claims = new Claims(parse.tokens.length);
  const { ranges, typeScores } = tagger.names(parse.words);
  const names = mendNames(parse, ranges, tagger.lexicon).map((range) => describeName(parse, range, typeScores(range)));
  const values = findValues(parse);

  for (const match of entities?.match(parse) ?? []) {
    if (names.some((name) => isPartOfOtherName(match, name, parse, tagger))) continue;
    claims.claim({ ...describeName(parse, match, typeScores(match)), kind: 'listed', entities: match.entities });
  }
  for (const value of values) if (outranksNames(value)) claims.claim(value);
  for (const name of names) {
    for (const part of claims.isFree(name.from, name.to) ? [name] : freeParts(name, parse, claims)) claims.claim(part);
  }
  for (const value of values) claims.claim(value);
  claimPronouns(parse, claims);
  claimNounPhrases(parse, claims);
  return claims.drafts.sort((a, b) => a.from - b.from);
}
