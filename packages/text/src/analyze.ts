import type { EntityMatcher } from './entity-matcher.js';
import type { Sentence } from './mention.js';
import { findMentions } from './mentions/find-mentions.js';
import { parseSentence } from './mentions/parse-sentence.js';
import type { DraftedSentence } from './resolution/reading.js';
import { Resolver } from './resolution/resolver.js';
import { splitSentences } from './split-sentences.js';
import { shippedTagger, type Tagger } from './tagging/tagger.js';

export interface AnalyzeOptions {
  /** Entities to find by name, ahead of whatever the tagger finds there. */
  readonly entities?: EntityMatcher;
}

/** A name's type is settled from all its mentions within about this many tokens of text. */
const BLOCK_TOKENS = 1000;

export function* analyzeWith(tagger: Tagger, text: string, { entities }: AnalyzeOptions = {}): Iterable<Sentence> {
  const resolver = new Resolver(tagger.lexicon);
  let block: DraftedSentence[] = [];
  let tokens = 0;
  for (const sentence of splitSentences(text)) {
    const parse = parseSentence(sentence, tagger);
    block.push({ parse, drafts: findMentions(parse, tagger, entities) });
    tokens += parse.tokens.length;
    if (tokens < BLOCK_TOKENS) continue;
    yield* resolver.resolve(block);
    [block, tokens] = [[], 0];
  }
  yield* resolver.resolve(block);
}

/** One document's sentences, lazily, with their tokens and their typed, resolved mentions. */
export function analyze(text: string, options?: AnalyzeOptions): Iterable<Sentence> {
  return analyzeWith(shippedTagger(), text, options);
}
