const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const IGNORED_WORDS = new Set(['', 'the', 'a', 'an', 'and']);

/** The words by which Levy et al. (section 6) compare answers: no letter case, order, punctuation, articles or "and". */
export function answerWords(answers: string | readonly string[]): Set<string> {
  const text = typeof answers === 'string' ? answers : answers.join(' ');
  const words = text.toLowerCase().replace(ASCII_PUNCTUATION, '').split(/\s+/);
  return new Set(words.filter((word) => !IGNORED_WORDS.has(word)));
}

/** The harmonic mean of precision and recall over the words of two answers. 0 if either has no words. */
export function answerOverlap(predicted: string | readonly string[], gold: string | readonly string[]): number {
  const predictedWords = answerWords(predicted);
  const goldWords = answerWords(gold);
  const shared = [...predictedWords].filter((word) => goldWords.has(word)).length;
  return shared === 0 ? 0 : (2 * shared) / (predictedWords.size + goldWords.size);
}

/** The zsRE rule: the predicted answers together have the same words as the gold ones, and there are some. */
export function matchesAnswers(predicted: string | readonly string[], gold: string | readonly string[]): boolean {
  return answerOverlap(predicted, gold) === 1;
}
