import type { Span } from '@askfacts/core';
import type { Lexicon, Word } from '../model/lexicon.js';
import { PARTS_OF_SPEECH } from '../tagging/parts-of-speech.js';
import type { Tagger } from '../tagging/tagger.js';
import { scanTokens } from '../tokenize.js';
import type { Parse } from './draft.js';

/** In a sentence all in capitals, capitals say nothing: each word is read as it is usually written. */
function usualSpelling(word: Word, lexicon: Lexicon): Word {
  if (word.lowerCase >= 4) return lexicon.word(word.text.toLowerCase());
  const isAcronym = word.text.length <= 3 && !word.starts && !word.ends;
  return isAcronym ? word : lexicon.word(word.text[0]! + word.text.slice(1).toLowerCase());
}

/** In a headline ("Acme Buys Zeta For $3 Billion"), the capitals of the verb and the prepositions say nothing. */
function undoTitleCase(words: Word[], lexicon: Lexicon): Word[] {
  const usualTag = ({ tag, lowerCase }: Word): string | undefined =>
    lowerCase >= 4 ? PARTS_OF_SPEECH[tag - 1] : undefined;
  const verb = words.findIndex(
    (word, index) => index > 0 && usualTag(word) === 'VERB' && /[^s]s$|ed$/.test(word.lower),
  );
  if (verb < 0 || verb === words.length - 1) return words;
  return words.map((word, index) =>
    index === verb || (index > verb && usualTag(word) === 'ADP') ? lexicon.word(word.lower) : word,
  );
}

/** A sentence with no verb has most likely had it taken for a plural: "Metformin treats diabetes". */
function restoreVerb(words: readonly Word[], tags: string[], lexicon: Lexicon): void {
  if (tags.includes('VERB') || tags.includes('AUX')) return;
  const index = words.findIndex(({ text, verb }, at) => {
    if (at >= words.length - 2 || !/^[a-z]+s$/.test(text) || !/^(?:NOUN|PROPN|PRON)$/.test(tags[at - 1] ?? ''))
      return false;
    return words[at + 1]!.lower !== 'of' && (verb || lexicon.word(text.replace(/e?s$/, 'ed')).verb);
  });
  if (index > 0) tags[index] = 'VERB';
}

export function parseSentence({ text, start, end }: Span, tagger: Tagger): Parse {
  const { lexicon } = tagger;
  const tokens: { text: string; start: number; end: number; pos: string }[] = [];
  let words: Word[] = [];
  scanTokens(text, (from, to) => {
    const own = text.slice(from, to);
    tokens.push({ text: own, start: start + from, end: start + to, pos: '' });
    // A dash between spaces is no hyphen.
    words.push(lexicon.word(own === '-' && text[from - 1] === ' ' && text[to] === ' ' ? '–' : own));
  });
  if (words.length > 3 && !/\p{Ll}/u.test(text))
    words = words.map((word) => (word.capitalized ? usualSpelling(word, lexicon) : word));
  else if (words.length > 2 && !/(?:^|\s)\p{Ll}{4}|["“]/u.test(text) && !/ (?:is|was|are|has|had) /.test(text))
    words = undoTitleCase(words, lexicon);
  const tags = tagger.partsOfSpeech(words);
  restoreVerb(words, tags, lexicon);
  tokens.forEach((token, index) => (token.pos = tags[index]!));
  return { text, start, end, tokens, words };
}
