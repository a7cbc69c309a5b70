import type { EntityType, Span } from '@askfacts/core';

export interface Token extends Span {
  /** Universal part of speech: NOUN, PROPN, VERB, ADJ, ADP, ... */
  readonly pos: string;
}

export type TypeOdds = Partial<Record<EntityType, number>>;

export interface Mention extends Span {
  /** A description is a phrase such as "the company"; a term is a lower-case noun phrase with no determiner. */
  readonly kind: 'name' | 'pronoun' | 'description' | 'term' | 'value';
  /** The likeliest type. */
  readonly type: EntityType;
  /** The probability of each type that is worth considering. */
  readonly typeOdds: TypeOdds;
  /** The full name, an ISO date or a plain number; the text itself where there is none. */
  readonly value: string;
  /** Where the full name stands, for pronouns, descriptions, short names and acronyms. */
  readonly antecedent?: Span;
  /** Set where the mention stands for an entity on the caller's list. */
  readonly listed?: true;
}

/** All offsets index the document's text. Mentions are sorted and never overlap. */
export interface Sentence extends Span {
  readonly tokens: Token[];
  readonly mentions: Mention[];
}
