import { type Random, shuffled } from '@askfacts/core';
import * as model from '@askfacts/text/model';
import { AveragedPerceptron } from './perceptron.js';
import { disguise } from './disguise.js';
import type { TaggedSentence } from './wink-teacher.js';

const ROWS = 12_007;
const EPOCHS = 2;
const RARE_WORD_DROPOUT = 0.3;

export function trainPartsOfSpeech(
  sentences: readonly TaggedSentence[],
  lexicon: model.Lexicon,
  random: Random,
): model.Weights {
  const perceptron = new AveragedPerceptron(ROWS, model.PARTS_OF_SPEECH.length);
  const scores = new Float32Array(perceptron.classes);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { tokens, tags } of shuffled(sentences, random)) {
      const words = tokens
        .map((token) => lexicon.word(token))
        .map((word) => (word.frequency <= 1 && random() < RARE_WORD_DROPOUT ? disguise(word, random) : word));
      const guesses: number[] = [];
      words.forEach((word, index) => {
        const fixed = model.fixedPartOfSpeech(word);
        if (fixed >= 0) return void guesses.push(fixed);
        const features = model.partOfSpeechFeatures(words, guesses, index);
        model.scoreFeatures(perceptron, features, scores);
        const guess = model.indexOfLargest(scores);
        guesses.push(guess);
        if (guess === tags[index]) return;
        perceptron.update(features, tags[index]!, 1);
        perceptron.update(features, guess, -1);
      });
      perceptron.step();
    }
  }
  return perceptron.averaged();
}
