import type { Entity, EntityType, Span } from '@askfacts/core';
import type { Token } from '../mention.js';
import type { Word } from '../model/lexicon.js';
import type { WordRange } from '../tagging/decode-labels.js';
import type { TypeScores } from '../tagging/tagger.js';

/** A sentence with its tokens, and the lexicon's word for each. */
export interface Parse extends Span {
  readonly tokens: Token[];
  readonly words: readonly Word[];
}

export interface NameDraft extends WordRange, TypeScores {
  readonly kind: 'name';
  /** The noun that the sentence describes it with: "architect" in "Ada Voss is an architect". */
  readonly noun?: string;
  /** What that noun, or the name's own last word, adds to each score. It holds for every mention of the name. */
  readonly stated: readonly number[];
}

export interface ListedDraft extends Omit<NameDraft, 'kind'> {
  readonly kind: 'listed';
  /** More than one if they share an alias. */
  readonly entities: readonly Entity[];
}

export interface ValueDraft extends WordRange {
  readonly kind: 'value';
  readonly type: EntityType;
  readonly value: string;
}

export interface PhraseDraft extends WordRange {
  readonly kind: 'pronoun' | 'description' | 'term';
}

/** A mention as one sentence shows it, before the rest of the document has its say. */
export type Draft = NameDraft | ListedDraft | ValueDraft | PhraseDraft;

export function textOf({ text, start, tokens }: Parse, { from, to }: WordRange): string {
  return text.slice(tokens[from]!.start - start, tokens[to - 1]!.end - start);
}

/** The text on one line, without soft hyphens. */
export function valueOf(parse: Parse, range: WordRange): string {
  const text = textOf(parse, range);
  return /[^!-~ ]| {2}/.test(text)
    ? text
        .replace(/(?<=\S-)\r?\n|\u00ad/g, '')
        .replace(/\n>+|\s/g, ' ')
        .replace(/ +/g, ' ')
    : text;
}

export function posAt({ tokens }: Parse, index: number): string {
  return index >= 0 && index < tokens.length ? tokens[index]!.pos : '';
}

export function lowerAt({ words }: Parse, index: number): string {
  return index >= 0 && index < words.length ? words[index]!.lower : '';
}

/** Whether the token is a hyphen that touches both its neighbours. */
export function isJoiningHyphen({ tokens }: Parse, index: number): boolean {
  if (index < 1 || index >= tokens.length - 1 || tokens[index]!.text !== '-') return false;
  return tokens[index - 1]!.end + 1 === tokens[index + 1]!.start;
}

/** Which tokens already belong to a mention. */
export class Claims {
  readonly drafts: Draft[] = [];
  readonly #taken: boolean[];

  constructor(length: number) {
    this.#taken = new Array<boolean>(length).fill(false);
  }

  isFree(from: number, to = from + 1): boolean {
    if (from < 0 || to > this.#taken.length) return false;
    for (let index = from; index < to; index++) if (this.#taken[index]) return false;
    return true;
  }

  /** Adds the draft, unless part of it is taken. */
  claim(draft: Draft): void {
    if (!this.isFree(draft.from, draft.to)) return;
    for (let index = draft.from; index < draft.to; index++) this.#taken[index] = true;
    this.drafts.push(draft);
  }
}
