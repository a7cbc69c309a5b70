import { type Argument, type Document, type EntityType, type Span, spanOf, type TokenRange } from '@askfacts/core';
import {
  analyze,
  type EntityMatcher,
  isPossessivePronoun,
  labelSpans,
  type Mention,
  type Sentence,
  tokenRangeOf,
} from '@askfacts/text';
import { findListed, type Label, labelsOfType } from './labels.js';

/** A mention has its likeliest type, and any other with these odds. */
const LEAST_TYPE_ODDS = 0.3;

/** A stretch of a sentence that may be an argument. */
export interface Tag extends Argument, TokenRange {
  readonly kind: Mention['kind'];
  readonly labels: readonly (Label | EntityType)[];
  /** For pronouns: "his", and "her" before a noun. */
  readonly possessive: boolean;
}

export interface TaggedSentence extends Span {
  readonly document: Document;
  readonly tokens: readonly string[];
  readonly tags: readonly Tag[];
}

export function isUnresolved({ kind, antecedent }: Tag): boolean {
  return (kind === 'pronoun' || kind === 'description') && !antecedent;
}

function mentionTags(sentence: Sentence): Tag[] {
  const { tokens, mentions } = sentence;
  const labelAt = new Map(labelSpans(sentence).map(({ start, label }) => [start, label]));
  return mentions.map((mention) => {
    const { text, start, end, value, type, antecedent, kind, typeOdds } = mention;
    const { from, to } = tokenRangeOf(tokens, mention);
    const label = labelAt.get(start);
    const labels: (Label | EntityType)[] = label ? [label] : [];
    for (const other of Object.keys(typeOdds) as EntityType[]) {
      if (other === type || typeOdds[other]! >= LEAST_TYPE_ODDS) labels.push(other, ...labelsOfType(other));
    }
    if (type === 'money' || type === 'percent') labels.push('number');
    const possessive = kind === 'pronoun' && isPossessivePronoun(mention, sentence);
    return { text, start, end, value, type, antecedent, kind, from, to, labels, possessive };
  });
}

function listTags({ text, start, tokens }: Sentence): Tag[] {
  return findListed(text).map((spot) => {
    const span = { ...spanOf(text, spot.start, spot.end), start: start + spot.start, end: start + spot.end };
    const { from, to } = tokenRangeOf(tokens, span);
    return {
      ...span,
      value: span.text.replace(/\s+/g, ' '),
      type: 'term',
      antecedent: undefined,
      kind: 'term',
      from,
      to,
      labels: [spot.tag],
      possessive: false,
    };
  });
}

export interface TagOptions {
  /** Tagged in place of the document's text, which it must match wherever it is not blank. */
  readonly text?: string;
  readonly entities?: EntityMatcher;
  /** Whether to mark the entries of the word lists, which only TAC's slots take as fillers. Default true. */
  readonly wordLists?: boolean;
}

/** A document's sentences, with their names, values and list entries labelled (Roth et al., section 2.4). */
export function* tagSentences(
  document: Document,
  { text = document.text, entities, wordLists = true }: TagOptions = {},
): Generator<TaggedSentence> {
  for (const sentence of analyze(text, { entities })) {
    const { start, end } = sentence;
    const tags = wordLists ? [...mentionTags(sentence), ...listTags(sentence)] : mentionTags(sentence);
    yield {
      text: document.text.slice(start, end),
      start,
      end,
      document,
      tokens: sentence.tokens.map((token) => token.text),
      tags,
    };
  }
}

export async function* tagDocuments(
  documents: Iterable<Document> | AsyncIterable<Document>,
  options?: Omit<TagOptions, 'text'>,
): AsyncGenerator<TaggedSentence> {
  for await (const document of documents) yield* tagSentences(document, options);
}
