import { ratio } from './counts.js';
import type { AnswerPair } from './score-zsre.js';

export interface SquadScore {
  readonly exactMatch: number;
  readonly f1: number;
}

const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ARTICLE = /(?<![\p{L}\p{N}])(?:an?|the)(?![\p{L}\p{N}])/gu;

/** Unlike the zsRE rule, SQuAD's keeps order, repeats and "and". */
function squadWords(answer: string): string[] {
  return answer.toLowerCase().replace(ASCII_PUNCTUATION, '').replace(ARTICLE, ' ').match(/\S+/g) ?? [];
}

function wordF1(predicted: readonly string[], gold: readonly string[]): number {
  if (predicted.length + gold.length === 0) return 1;
  const unmatched = [...gold];
  for (const word of predicted) {
    if (unmatched.includes(word)) unmatched.splice(unmatched.indexOf(word), 1);
  }
  return (2 * (gold.length - unmatched.length)) / (predicted.length + gold.length);
}

/** SQuAD 2.0's scores: the first answer against the nearest gold one, averaged over all rows. Abstaining is right where there is none. */
export function scoreSquad(rows: Iterable<AnswerPair>): SquadScore {
  let [count, exact, f1] = [0, 0, 0];
  for (const { gold, predicted } of rows) {
    const words = squadWords(predicted[0] ?? '');
    const alternatives = gold.map(squadWords).filter((answer) => answer.length > 0);
    if (alternatives.length === 0) alternatives.push([]);
    count++;
    exact += Number(alternatives.some((answer) => answer.join(' ') === words.join(' ')));
    f1 += Math.max(...alternatives.map((answer) => wordF1(words, answer)));
  }
  return { exactMatch: ratio(exact, count), f1: ratio(f1, count) };
}
