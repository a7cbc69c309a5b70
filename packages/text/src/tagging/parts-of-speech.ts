import { mix } from '../model/hash.js';
import { FINE_CLUSTER_BITS, type Word, wordAt } from '../model/lexicon.js';
import { indexOfLargest, scoreFeatures, type Weights } from '../model/weights.js';

export const PARTS_OF_SPEECH = 'NOUN VERB ADJ ADP ADV AUX CCONJ DET INTJ NUM PART PRON PROPN PUNCT SCONJ SYM X'.split(
  ' ',
);

const SYMBOL = PARTS_OF_SPEECH.indexOf('SYM');

/** `tags` holds the choices made for the words before `index`. */
export function partOfSpeechFeatures(words: readonly Word[], tags: readonly number[], index: number): number[] {
  const word = words[index]!;
  const before = wordAt(words, index - 1);
  const after = wordAt(words, index + 1);
  const tagBefore = index > 0 ? tags[index - 1]! : 20;
  const kind = word.tag * 4 + word.verb * 2 + Number(word.capitalized);
  return [
    mix(1, mix(word.commonId, word.shape)),
    mix(2, kind),
    mix(3, word.suffixes[0]),
    mix(4, word.suffixes[1]),
    mix(5, mix(word.shape, word.lowerCase * 2 + Number(index === 0))),
    mix(6, word.cluster >> FINE_CLUSTER_BITS),
    mix(7, mix(word.cluster, Number(word.capitalized))),
    mix(8, mix(tagBefore, kind)),
    mix(9, mix(tagBefore, index > 1 ? tags[index - 2]! : 20)),
    mix(10, before.commonId),
    mix(11, after.commonId),
    mix(12, mix(after.tag * 2 + Number(after.capitalized), kind)),
    mix(13, mix(after.tag, word.commonId)),
    mix(14, mix(after.tag, wordAt(words, index + 2).tag)),
    mix(15, mix(tagBefore, word.suffixes[0])),
  ];
}

/** The tag of a word that needs no context, else -1. */
export function fixedPartOfSpeech(word: Word): number {
  if (!word.frequency && !/[\p{L}\p{N}]/u.test(word.text)) return SYMBOL;
  return word.fixed && !word.capitalized ? word.tag - 1 : -1;
}

const scores = new Float32Array(PARTS_OF_SPEECH.length);

/** A greedy left-to-right perceptron. Gives indices into `PARTS_OF_SPEECH`. */
export function tagPartsOfSpeech(words: readonly Word[], weights: Weights): number[] {
  const tags: number[] = [];
  for (let index = 0; index < words.length; index++) {
    const fixed = fixedPartOfSpeech(words[index]!);
    if (fixed < 0) scoreFeatures(weights, partOfSpeechFeatures(words, tags, index), scores);
    tags.push(fixed < 0 ? indexOfLargest(scores) : fixed);
  }
  return tags;
}
