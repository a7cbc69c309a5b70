import type { Span } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { slice, type Passage } from './passages.js';

const COMMA = /^["”']?\s*[,;]["”']?\s*(?:the\s+)?["“']?$/i;
const CONJUNCTION = /^["”']?\s*[,;]?["”']?\s*(?:and|or|&|as well as)\s+(?:the\s+)?["“']?$/i;

function gap(passage: Passage, before: Span, after: Span): string {
  return slice(passage, before.end, after.start).text;
}

function areAlike(a: Mention, b: Mention): boolean {
  if (a.kind === 'pronoun' || b.kind === 'pronoun') return false;
  return (
    a.type === b.type ||
    (a.kind === 'name' && b.kind === 'name' && (a.typeOdds[b.type] ?? 0) + (b.typeOdds[a.type] ?? 0) > 0.1)
  );
}

/** The members of the list ("A, B and C") that a mention is in, itself included; only itself, if it is in none. */
export function listAround(mention: Mention, passage: Passage): Mention[] {
  const { mentions } = passage;
  const joins = (at: number, joint: RegExp): boolean => {
    const [before, after] = [mentions[at], mentions[at + 1]];
    return !!before && !!after && areAlike(before, after) && joint.test(gap(passage, before, after));
  };
  const at = mentions.indexOf(mention);
  if (at < 0) return [mention];
  let last = at;
  if (!joins(at - 1, CONJUNCTION)) {
    while (joins(last, COMMA)) last++;
    if (!joins(last++, CONJUNCTION)) return [mention];
  }
  let first = last - 1;
  while (joins(first - 1, COMMA)) first--;
  return mentions.slice(first, last + 1);
}

/**
 * Joins places that make one address: "Austin, Texas". "Paris, Rome and Oslo" stays a list of three, while
 * "Austin, Texas and Lyon, France" is two addresses, since a list does not go on after its "and".
 */
export function joinAddresses(places: readonly Mention[], passage: Passage): Mention[] {
  const continues = (before: Mention | undefined, after: Mention | undefined): boolean =>
    before?.type === 'place' && after?.type === 'place' && gap(passage, before, after).trim() === ',';
  const isListed = (place: Mention): boolean => {
    const list = listAround(place, passage);
    const last = list.at(-1)!;
    return list.length > 1 && !continues(last, passage.mentions[passage.mentions.indexOf(last) + 1]);
  };
  const joined: Mention[] = [];
  places.forEach((place, at) => {
    if (!continues(places[at - 1], place) || isListed(place)) joined.push(place);
    else {
      const { start, type, typeOdds, value } = joined.pop()!;
      joined.push({
        ...slice(passage, start, place.end),
        kind: 'name',
        type,
        typeOdds,
        value: `${value}, ${place.value}`,
      });
    }
  });
  return joined;
}
