import type { Entity } from '@askfacts/core';
import type { Parse } from './mentions/draft.js';
import { hashText, mix } from './model/hash.js';
import type { WordRange } from './tagging/decode-labels.js';
import { tokenize } from './tokenize.js';

export interface EntityMatch extends WordRange {
  /** More than one if they share the name. */
  readonly entities: readonly Entity[];
}

/** A list of entities, ready to be found in text. Pass it to `analyze`. */
export interface EntityMatcher {
  /** The longest matches, from left to right. */
  match(sentence: Parse): EntityMatch[];
}

/** Case, the kind of apostrophe, how accents are encoded and an abbreviation's full stop make no difference. */
function fold(token: string): string {
  const lower = token.toLowerCase();
  return /^[a-z0-9]*$/.test(lower)
    ? lower
    : lower
        .normalize('NFC')
        .replace(/’/g, "'")
        .replace(/(?<=.)\.$|\u00ad/g, '');
}

function foldName(name: string): string[] {
  const tokens = tokenize(name).map(({ text }) => fold(text));
  return tokens.filter((token, index) => token !== '.' || index === 0);
}

/** Small enough for V8 to keep unboxed. */
function extend(prefix: number, token: string): number {
  return mix(prefix, hashText(token)) >> 2;
}

/** "Apple" on a list is not the fruit, and "US" is not "us"; but a list's "Metformin" is the text's "metformin". */
function casingFits(entity: Entity, key: string, { words, tokens }: Parse, { from, to }: WordRange): boolean {
  const text = tokens
    .slice(from, to)
    .map((token) => token.text)
    .join('');
  const isEveryday = words
    .slice(from, to)
    .every((word) => word.frequency >= 2 && (word.lowerCase >= 2 || word.lower.length <= 3));
  if (!isEveryday) return true;
  const spellings = [entity.name, ...(entity.aliases ?? [])].filter((name) => foldName(name).join(' ') === key);
  return spellings.some((name) => {
    if (/^\p{Lu}{2,3}$/u.test(name)) return text === name;
    return !/\p{Lu}/u.test(name) || /\p{Lu}/u.test(text) || entity.type === 'term';
  });
}

export function createEntityMatcher(entities: Iterable<Entity>): EntityMatcher {
  const byName = new Map<string, Entity | Entity[]>();
  // Hashes of every name's leading tokens, so that a search stops as soon as no name can follow.
  const prefixes = new Set<number>();
  for (const entity of entities) {
    for (const name of [entity.name, ...(entity.aliases ?? [])]) {
      const tokens = foldName(name);
      let prefix = 0;
      for (const token of tokens.slice(0, -1)) prefixes.add((prefix = extend(prefix, token)));
      const key = tokens.join(' ');
      const known = byName.get(key);
      if (!known) byName.set(key, entity);
      else if (Array.isArray(known)) known.push(entity);
      else byName.set(key, [known, entity]);
    }
  }

  function longestAt(sentence: Parse, folded: readonly string[], from: number): EntityMatch | undefined {
    let [key, prefix] = ['', 0];
    let longest: EntityMatch | undefined;
    for (let to = from + 1; to <= folded.length; to++) {
      const token = folded[to - 1]!;
      if (token === '.' && to > from + 1) continue;
      key += to > from + 1 ? ` ${token}` : token;
      const known = byName.get(key);
      const fitting = known && [known].flat().filter((entity) => casingFits(entity, key, sentence, { from, to }));
      if (fitting?.length) longest = { from, to, entities: fitting };
      if (!prefixes.has((prefix = extend(prefix, token)))) break;
    }
    return longest;
  }

  return {
    match(sentence) {
      const folded = sentence.tokens.map(({ text }) => fold(text));
      const matches: EntityMatch[] = [];
      for (let from = 0; from < folded.length; from++) {
        const match = longestAt(sentence, folded, from);
        if (match) matches.push(match);
        from = (match?.to ?? from + 1) - 1;
      }
      return matches;
    },
  };
}
