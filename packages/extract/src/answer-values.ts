import { contains, overlaps, type EntityType, type Span } from '@askfacts/core';
import type { Mention, Token } from '@askfacts/text';
import { joinAddresses, listAround } from './lists.js';
import { slice, type Passage } from './passages.js';
import { mayBe } from './type-fit.js';

const LOOSE_EDGES = new Set(['DET', 'ADP', 'PUNCT', 'CCONJ', 'SCONJ', 'PART', 'SPACE']);
const MARKUP = /^[*_`]$/;
const MODIFIERS = new Set(['DET', 'ADJ', 'NOUN', 'PROPN', 'NUM', 'PUNCT', 'PART', 'PRON']);

/** Cuts an answer at the commas and conjunctions that stand outside any mention. */
function listItems(answer: Span, passage: Passage): Token[][] {
  const mentions = passage.mentions.filter((mention) => overlaps(mention, answer));
  const isInMention = (token: Token): boolean => mentions.some((mention) => contains(mention, token));
  const items: Token[][] = [[]];
  for (const token of passage.tokens.filter((token) => overlaps(token, answer) || isInMention(token))) {
    if (/^([,;(]|and|or)$/.test(token.text) && !isInMention(token)) items.push([]);
    else items.at(-1)!.push(token);
  }
  const isContent = (token: Token): boolean =>
    isInMention(token) || !(LOOSE_EDGES.has(token.pos) || MARKUP.test(token.text));
  return items
    .filter((item) => item.some(isContent))
    .map((item) => item.slice(item.findIndex(isContent), item.findLastIndex(isContent) + 1));
}

/** An item is the name or value that it ends in ("the rock band Queen"), or else a phrase in its own right. */
function valueOf(item: Token[], passage: Passage): Mention {
  const span = slice(passage, item[0]!.start, item.at(-1)!.end);
  const head = passage.mentions.find(({ end }) => end === span.end);
  const modifiers = item.filter(({ end }) => head && end <= head.start);
  if (head && (modifiers.length === 0 || (head.kind === 'name' && modifiers.every(({ pos }) => MODIFIERS.has(pos)))))
    return head;
  const type = /\p{Lu}/u.test(span.text[0]!) && span.start > passage.start ? 'other' : 'term';
  return {
    ...span,
    kind: type === 'term' ? 'term' : 'name',
    type,
    typeOdds: { [type]: 1 },
    value: span.text.replace(/\s+/g, ' '),
  };
}

/** In "her friend Maria", the pronoun only leads to the answer. */
function mentionsIn(answer: Span, { mentions }: Passage): Mention[] {
  const inside = mentions.filter((mention) => overlaps(mention, answer));
  return inside.filter((mention) => mention.kind !== 'pronoun' || inside.length === 1);
}

/** The values that a reader's answer gives: one for each member of a list, even where the answer holds only some. */
export function answerValues(answer: Span, passage: Passage, type: EntityType | undefined): Mention[] {
  const found = type ? mentionsIn(answer, passage) : listItems(answer, passage).map((item) => valueOf(item, passage));
  const whole = [...new Set(found.flatMap((mention) => listAround(mention, passage)))];
  const unique = whole.filter((mention) => found.includes(mention) || !found.some((other) => overlaps(other, mention)));
  const fitting = unique.filter((mention) => mayBe(mention, type)).sort((a, b) => a.start - b.start);
  return type === undefined || type === 'place' ? joinAddresses(fitting, passage) : fitting;
}
